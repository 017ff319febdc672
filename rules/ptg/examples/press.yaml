format: 1
source: Press

examples:
  Pass breaks a press in one tick, and red names the next handler, whose throw costs another:
    covers: [press, press-broken, press-time]
    given: {gained_by: score}
    answers: {press: true}
    dice: d8 1, 2d6 5, black 1, red 3, throw 3 2 1 8
    run: possession()
    expect: [home.SF.pts == 2, home.PG.ast == 1, seconds_left == 696]

  a player who breaks the press by himself still makes a timed throw:
    covers: [press-broken]
    given: {gained_by: score}
    answers: {press: true}
    dice: d8 1, 2d6 5, black 1, red 1, throw 3 2 1 8
    run: possession()
    expect: [home.PG.pts == 2, seconds_left == 696]

  there is no press except after a score:
    covers: [press]
    given: {gained_by: whistle}
    never_asks: press
    dice: d8 1
    run: start_possession()

  there is no press or intentional foul once time is up:
    covers: [press]
    given: {gained_by: score, seconds_left: 0}
    never_asks: [press, foul_on_purpose]
    run: start_possession()

  TO 6 becomes 5-6 against a press:
    covers: [press-turnover, press-time]
    teams: {home: quoted}
    given: {handler: home.C}
    dice: 2d6 5, 2d6 6
    run:
      - full_court_press()
      - expect home.C.tov == 1 and seconds_left == 708
      - full_court_press()
    expect: [home.C.tov == 2, "handling_result(home.C, 5, half_court) is defense"]

  a Pass just below TO stays a Pass against a press:
    covers: [press-turnover]
    teams: {home: quoted}
    given: {handler: home.SF}
    dice: 2d6 5, black 1, red 2
    run: full_court_press()
    expect: [home.SF.tov == 0, handler is home.SG]

  DEF, OF/DF and RARE are played as usual against a press:
    covers: [press-other-results]
    teams: {home: quoted}
    given: {handler: home.C}
    dice: 2d6 7, 2d6 11, blue 1, 2d6 11, red 2, 2d6 12, all_four 23
    run:
      - full_court_press()
      - full_court_press()
      - full_court_press()
    expect: [away.C.stl == 1, home.C.pf == 1, home.momentum == 2]

  2-(5) is great on 4 and 5 against a press, but not on 3:
    covers: [press-great-pass]
    teams: {home: quoted}
    given: {handler: home.SF}
    dice: 2d6 3, black 3, red 3, 2d6 3, black 4, red 3, pair 4 3, 2d6 3, black 5, red 5, pair 4 3
    run:
      - full_court_press()
      - full_court_press()
      - full_court_press()
    expect: [home.SF.pts == 2, home.C.pts == 2]

  a plain 2-4 is great on 4 against a press, but not on 3 or 5:
    covers: [press-great-pass]
    teams: {home: quoted}
    given: {handler: home.C}
    dice: 2d6 3, black 3, red 5, 2d6 3, black 5, red 5, 2d6 3, black 4, red 2, pair 4 3
    run:
      - full_court_press()
      - full_court_press()
      - full_court_press()
    expect: [home.SG.pts == 2, home.C.ast == 1]

  the table is told of a press before its result:
    covers: [press]
    given: {handler: home.PG}
    dice: 2d6 8
    run: full_court_press()
    says: [press full court, Turnover by Sample Point Guard]

  a press adds the number before a TO range, and the number before a range of great passes:
    covers: [press, press-great-pass]
    given:
      home.C.BH: {Pass: 1-(3-4), DEF: "5-6, 9-10", TO: 7-8, OF/DF: 11 (1-2), RARE: 12}
    expect:
      - handling_result(home.C, 6, pressed) is turnover
      - handling_result(home.C, 5, pressed) is defense
      - great_pass_on(home.C, pressed) == 2-4
