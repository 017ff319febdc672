format: 1
about: Our own Injury Chart. The Expert Rules refer to one, and do not print it.
source: ours

labels:
  injury_length:
    are: {this_period: the rest of the period, this_game: the rest of the game, more_games: more than this game}

dice:
  games_missed: 4

charts:
  injury_chart:
    roll: check_die
    gives: slot or none
    rows:
      1: RG
      2: LG
      3: RF
      4: LF
      5: C
      6-20: none

  injury_length_chart:
    about: For `more_games`, roll `games_missed` as well.
    roll: check_die
    gives: injury_length
    rows:
      1-10: this_period
      11-16: this_game
      17-20: more_games
