format: 1

examples:
  a rout that is joined late is left to both benches:
    given: {period: 4, seconds_left: 4:00, away.score: 110, home.score: 85}
    run: warm_up()
    expect: [not (any p in home.lineup with away.lineup where is_a_regular(p))]

  the benches stay on when the coach looks again:
    given: {period: 4, seconds_left: 4:00, away.score: 110, home.score: 85}
    run: [warm_up(), spend_time(2:30), review_lineup(home)]
    expect: [not (any p in home.lineup where is_a_regular(p))]

  the stars are on for a close finish, even with five fouls:
    run:
      - warm_up()
      - change_lineup(home, each p in home.roster where place_in(home.roster, p) > 6)
      - home.roster[1].pf = 5
      - period = 4
      - seconds_left = 5:00
      - review_lineup(home)
    expect: ["home.lineup == take(home.roster, 5)"]

  the coach looks at his lineup when five minutes are left, however lately he did:
    given: {period: 4, seconds_left: 5:30}
    run:
      - warm_up()
      - review_lineup(home)
      - expect home.next_review == elapsed + 30

  the basket that settles a game sends for both benches:
    given: {period: 4, seconds_left: 3:00, home.score: 100, away.score: 85}
    run:
      - warm_up()
      - expect away.next_review > elapsed
      - count_basket(home.C, 2)
      - expect away.next_review <= elapsed and home.next_review <= elapsed

  nobody empties his bench for the last seconds of a near thing:
    given: {period: 4, seconds_left: 5, home.score: 100, away.score: 93}
    run: [warm_up(), review_lineup(home)]
    expect: [game_conceded, "home.lineup == take(home.roster, 5)"]

  nobody is rested just before the finish:
    given: {period: 4, seconds_left: 12:00}
    run: [warm_up(), spend_time(6:00), review_lineup(home)]
    expect: ["home.lineup == take(home.roster, 5)"]

  a timeout brings a star back for a close finish:
    given: {period: 4, seconds_left: 7:00}
    run:
      - warm_up()
      - change_lineup(home, take(home.roster without home.roster[1], 5))
      - spend_time(2:00)
      - expect wants_timeout(home) and not wants_timeout(away)
      - take_timeout(home)
    expect: ["home.roster[1].playing", not wants_timeout(home)]

  a center's backup does not play beside him:
    run:
      - let order = take(home.roster, 3) with home.roster[5] with home.roster[8] with home.roster[4]
      - expect home.roster[4] in balanced_five(order) and home.roster[8] not in balanced_five(order)

  the coach uses nobody whom another rule makes ineligible:
    rules: {modifiers: {bar_the_best: {changes: eligible, to: "it without team.roster[1]"}}}
    given: {period: 4, seconds_left: 1:00, "home.roster[1].share": 1}
    run: [warm_up(), review_lineup(home)]
    expect: ["not home.roster[1].playing"]

  two early fouls sit a starter, unless he hardly ever rested:
    given: {home.PG.minutes: 40, home.PG.pf: 2, home.SG.pf: 2}
    run: expect in_foul_trouble(home.SG) and not in_foul_trouble(home.PG)
