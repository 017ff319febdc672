format: 1
about: Who shoots, who defends, and what the defender does to a two.
source: Chart 1, Challenged Two Point Shots

charts:
  chart_1_go_to:
    about: Red 1-3. The first of these GO-TO ratings that is on the floor.
    roll: white_die
    rows:
      1: go_to_players((1, 2, 3))
      2: go_to_players((2, 3, 1))
      3: go_to_players((3, 2, 1))
      4: go_to_players((2, 1, 3))
      5: go_to_players((1, 2, 3))
      6: go_to_players((1, 3, 2))

  shooter_by_position:
    about: Red 4-6. Chart 2 prints the same column.
    roll: white_die
    gives: list of player
    rows:
      1: player_at(offense, PF)
      2: player_at(offense, SF)
      3: player_at(offense, C)
      4: player_at(offense, PG)
      5: player_at(offense, SG)
      6: all_five(offense)

  chart_1_defender:
    about: Screens force switches, so he need not be the shooter's own man.
    given: {best_defenders: list of player}
    roll: blue_die
    gives: list of player
    rows:
      1: player_at(defense, PF)
      2: player_at(defense, SF)
      3: player_at(defense, C)
      4: player_at(defense, PG)
      5: player_at(defense, SG)
      6: best_defenders

  challenged_two_adjustment:
    about: By the defender's Column 1 rating.
    headings: [Column 1, Added to 2PT]
    over: 1-5
    rows:
      1: -10
      2: -3
      3: 0
      4: +3
      5: +10
