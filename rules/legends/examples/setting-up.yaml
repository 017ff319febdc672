format: 1
source: Setting Up the Game; Placing Coaching and Adjustment Cubes

examples:
  the white die is the tens, and two zeros are 100:
    covers: [d100]
    dice: d100 7 3, d100 0 4, d100 4 8, d100 0 0
    run:
      - let rolled = (roll d100, roll d100, roll d100, roll d100)
      - expect rolled[1] == 73 and rolled[2] == 4 and rolled[3] == 48 and rolled[4] == 100

  the other team's defense adjusts twos, threes and rebounds:
    covers: [setup-two-pct, setup-three-pct, setup-rebound-pct]
    given: {home.2PT: 52 (+1), away.2PT: 48 (-3), home.3PT: 36 (-2), away.3PT: 33 (+4), away.off_reb: 30 (-5)}
    expect:
      - two_point_percent(home) == 49 and two_point_percent(away) == 49
      - three_point_percent(home) == 40 and three_point_percent(away) == 31
      - rebound_percent(home) == 20 and rebound_percent(away) == 30

  percentages typed with decimals are rounded:
    neutral: true
    given: {home.shoots_two: 64.5, home.2PT: 49.6, home.FT: 68.7, home.3PT: 35.4, home.off_reb: 24.8}
    dice: d100 65, d100 50, d100 69
    run: [field_goal_attempt(two_or_three()), shoot_free_throw(home.stand_in)]
    expect: [home.stand_in.fg3a == 0, home.score == 3, three_point_percent(home) == 35, rebound_percent(home) == 25]

  coaching points are as printed, and three more at home:
    covers: [setup-coaching-points, home-court]
    given: {home.coaching_points: 10, away.coaching_points: 24}
    expect: [home.coaching_cubes == 13, away.coaching_cubes == 24]

  nobody is at home on neutral ground:
    covers: [home-court]
    neutral: true
    given: {home.coaching_points: 10}
    run: cheer(home)
    expect: home.coaching_cubes == 10 + 1

  cubes do not run out with the 125 in the box:
    covers: [cube-supply]
    given: {home.coaching_points: 100, away.coaching_points: 100, home.to_steal: 30}
    run: [warm_up(), "gain_momentum(away, 5)"]
    expect: [home.coaching_cubes == 103, away.coaching_cubes == 101, "home.cubes[to_steal] == 30"]

  each of the eight boxes starts with its printed number:
    covers: [eight-boxes, setup-positive-box]
    given:
      home.from_turnover: +1
      home.from_steal: +2
      home.from_block: +3
      home.to_foul: +4
      home.to_turnover: +5
      home.to_steal: +6
      home.to_block: +7
      home.from_foul: +8
    run: warm_up()
    expect:
      - (home.cubes[b] for b in offensive_boxes) == (1, 2, 3, 4)
      - (home.cubes[b] for b in defensive_boxes) == (5, 6, 7, 8)
      - total(away.cubes[b] for b in every box) == 0

  a negative box adds to the other team's opposite box:
    covers: [setup-negative-box]
    given:
      home.from_turnover: -1
      home.from_steal: -2
      home.from_block: -3
      home.to_foul: -4
      home.to_turnover: -5
      home.to_steal: -6
      home.to_block: -7
      home.from_foul: -8
      away.to_turnover: +10
    run: warm_up()
    expect:
      - (away.cubes[b] for b in defensive_boxes) == (11, 2, 3, 4)
      - (away.cubes[b] for b in offensive_boxes) == (5, 6, 7, 8)
      - total(home.cubes[b] for b in every box) == 0

  wildcards go where the coach likes on their own side, the visitors' first:
    covers: [setup-wildcard-positive]
    given: {home.any_offensive: +2, away.any_defensive: +1}
    answers: {wildcard_box: [to_block, from_block, to_foul]}
    run: warm_up()
    expect:
      - (home.cubes[b] for b in every box) == (0, 0, 1, 1, 0, 0, 0, 0)
      - (away.cubes[b] for b in every box) == (0, 0, 0, 0, 0, 0, 1, 0)

  negative wildcards go to the other team's opposite side:
    covers: [setup-wildcard-negative]
    given: {home.any_offensive: -3, home.any_defensive: -1}
    answers: {wildcard_box: [from_steal, to_steal, to_steal, from_foul]}
    run: warm_up()
    expect:
      - (away.cubes[b] for b in every box) == (0, 1, 0, 0, 0, 2, 0, 1)
      - total(home.cubes[b] for b in every box) == 0

  the table is told what each team starts with:
    covers: [setup-coaching-points, setup-positive-box]
    teams: {away: team-b}
    run: warm_up()
    says: [Team B start with 24 cubes, FROM STEAL 2, TO STEAL 1, TO BLOCK 4]
