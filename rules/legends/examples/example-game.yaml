format: 1
about: The rule book's four possessions, roll for roll. Team A is the visitor, so the meter is above 0 for Team B.
source: Example Game Play

examples:
  the four possessions of the rule book's example:
    covers: [alternate-turns, cubes-spent, box-cube-step, timeout-opponent-cube, full-statistics]
    with: [college]
    teams: {away: team-a, home: team-b}
    neutral: true
    given: {offense: away}
    dice:
      - d100 33
      - d100 30
      - d100 36, d100 13, d100 54, d100 21
      - d100 52, d100 30, d100 63, d100 78
      - d100 8, d100 91
      - d100 56, d100 91, d100 19
      - d100 68
      - d100 19, d100 16, d100 43
    answers:
      # Team B moves Team A's first roll to 32 and its third possession's to 6. Nothing else is moved.
      move_roll: >
        none if offense is home
        else 32 if away.possession_number == 1 else 6 if away.possession_number == 3 else none
      call_timeout: [false, false, false, false, false, false, false, true, false]
      press: false
      change_shot_type: false
      bid: none
      move_cube: none
    run:
      - warm_up()

      - possession()
      - expect away.score == 0 and home.score == 0 and home.momentum == 1
      - expect home.cubes[to_steal] == 0 and home.team_fouls == 0 and away.cubes[from_steal] == 0
      - expect away.coaching_cubes == 20 and home.coaching_cubes == 24
      - offense = defense
      - expect count(boxes_that_can_pay(home, 30, 33)) == 0
      - possession()
      - expect away.score == 0 and home.score == 0 and meter == 0
      - expect home.cubes[from_steal] == 2 and away.coaching_cubes == 20 and home.coaching_cubes == 24

      - offense = defense
      - expect coaching_cost(home, two_point_roll, 21, 51) == 15
      - possession()
      - expect away.score == 2 and home.score == 0 and away.momentum == 1 and home.team_fouls == 1
      - expect home.cubes[to_block] == 4 and away.coaching_cubes == 20 and home.coaching_cubes == 24
      - offense = defense
      - possession()
      - expect away.score == 2 and home.score == 0 and away.momentum == 1
      - expect home.cubes[to_block] == 4 and away.coaching_cubes == 20 and home.coaching_cubes == 24

      - offense = defense
      - possession()
      - expect away.score == 2 and home.score == 0 and home.momentum == 1
      - expect home.cubes[to_block] == 2 and away.coaching_cubes == 20 and home.coaching_cubes == 24
      - offense = defense
      - possession()
      - expect away.score == 2 and home.score == 3 and home.momentum == 3
      - expect home.cubes[to_block] == 2 and away.coaching_cubes == 20 and home.coaching_cubes == 24

      - offense = defense
      - possession()
      - expect away.score == 2 and home.score == 3 and home.momentum == 1 and away.timeouts == 5
      - expect home.cubes[to_block] == 2 and away.coaching_cubes == 21 and home.coaching_cubes == 25
      - offense = defense
      - possession()
      - expect away.score == 2 and home.score == 5 and home.momentum == 2
      - expect home.cubes[to_block] == 2 and away.coaching_cubes == 21 and home.coaching_cubes == 25
    expect:
      - away.possession_number == 4 and home.possession_number == 4
      - home.cubes[from_steal] == 2 and home.team_fouls == 1
      - away.stand_in.fg == 1 and away.stand_in.fga == 2 and away.stand_in.tov == 2 and away.stand_in.stl == 1
      - home.stand_in.fg == 2 and home.stand_in.fga == 3 and home.stand_in.fg3 == 1 and home.stand_in.blk == 1
      - away.stand_in.drb == 1 and home.stand_in.drb == 1 and home.stand_in.pf == 1
