format: 1
about: >
  A ? Reading calls for the check, and the next Fast Break card says how bad it is. A season or a league sits the
  player out for his `games_to_miss`.
source: Injuries

labels:
  injury_length:
    are: {unhurt: No injury, rest_of_game: Rem, plus_d6: Rem + d6, plus_inj: Rem + inj}

plays:
  injury_check:
    given: {player: player}
    do:
      - if player.is_stand_in or player.out: end injury_check
      - depending on: draw_fast_break_card().injury
        cases:
          unhurt: announce shaken_up(player)
          rest_of_game: injure(player, 0)
          plus_d6: injure(player, roll_d6())
          plus_inj: injure(player, player.INJ)

  injure:
    given: {player: player, games: number}
    do:
      - player.games_to_miss = games
      - announce injured(player, games)
      - put_out(player)

events:
  shaken_up:
    given: {player: player}
    text: "{player} is slow to get up, but is all right."
  injured:
    given: {player: player, games: number}
    text: "{player} is hurt, and is out for this game< and {games if games > 0 else none} more>."
