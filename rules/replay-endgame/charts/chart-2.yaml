format: 1
about: Who shoots, and what the team's defense does to a three. For red 4-6, see `shooter_by_position` in Chart 1.
source: Chart 2, Challenged Three Point Shots

charts:
  chart_2_go_to:
    about: Red 1-3. The first of these GO-TO ratings that is on the floor.
    roll: white_die
    rows:
      1: go_to_players((1, 2, 3))
      2: go_to_players((2, 3, 1))
      3: go_to_players((3, 2, 1))
      4: go_to_players((2, 1, 3))
      5: go_to_players((1, 2, 3))
      6: all_five(offense)

  challenged_three_adjustment:
    about: By the team's defense against threes.
    headings: [3PT defense, Added to 3PT]
    over: -2 to 2
    rows:
      -2: -10
      -1: -3
      0: 0
      +1: +3
      +2: +10
