format: 1
about: The quoted power forward has the three-point number 3, and a 3PT line of 2-5, 11.
source: Forced Three-Point Shot

examples:
  forcing makes a white 4 a three for a three-point number of 3, but not a white 5:
    covers: [force-three]
    teams: {home: quoted}
    given: {handler: home.PF}
    answers: {force_three: [false, true, true]}
    dice: throw 2 2 1 4, throw 2 2 1 4, throw 2 2 1 5
    run:
      - next_throw()
      - expect home.score == 2
      - next_throw()
      - expect home.score == 5
      - next_throw()
    expect: home.score == 7

  a three that needed no forcing keeps its line, and one that did misses on 5:
    covers: [force-three-penalty]
    teams: {home: quoted}
    given: {handler: home.PF}
    answers: {force_three: true}
    dice: throw 3 2 1 3, throw 3 2 1 4
    run:
      - next_throw()
      - expect home.score == 3
      - next_throw()
    expect: [home.score == 3, home.PF.fg3a == 2]

  a forced three keeps the number after the comma:
    covers: [force-three-penalty]
    given: {handler: home.PF, home.PF.OFF: 5 (3)}
    answers: {force_three: true}
    dice: throw 6 5 1 4
    run: next_throw()
    expect: home.score == 3

  a player who takes no threes forces one on a white 1, and makes it on 2 or 12 only:
    covers: [force-three, force-three-non-shooter]
    given: {handler: home.C, home.C.OFF: 6}
    answers: {force_three: true}
    dice: throw 2 1 2 1, throw 6 5 2 1, throw 1 1 2 1, throw 6 6 2 1, throw 3 2 1 2
    run:
      - next_throw()
      - next_throw()
      - expect home.score == 0 and home.C.fg3a == 2
      - throws = 0
      - next_throw()
      - next_throw()
      - next_throw()
    expect: [home.score == 8, home.C.fg3a == 4]

  a heave takes the place of a two or of the BH column, and is good on 2 or 12 only:
    covers: [desperation-three]
    given: {handler: home.C}
    answers: {try_a_three: true}
    dice: throw 3 2 1 8, 2d6 2, throw 4 4 1 8, 2d6 12, throw 3 2 1 8, 2d6 3, throw 3 2 1 8, 2d6 11
    run:
      - next_throw()
      - next_throw()
      - expect home.score == 6
      - next_throw()
      - next_throw()
    expect: [home.score == 6, home.C.fg3a == 4, home.C.tov == 0]

  with no time left, every offensive rebound allows another heave:
    covers: [desperation-three-repeat]
    given: {seconds_left: 12}
    answers: {try_a_three: true, use_rebound: heave}
    dice: d8 1, throw 3 2 1 8, 2d6 7, black 8, black 8, 2d6 5, black 4, black 8, 2d6 12
    run: period()
    expect: [home.PG.fg3a == 1, home.C.fg3a == 1, home.PF.pts == 3]

  forcing makes every shot a three for a three-point number of 7:
    covers: [force-three]
    given: {handler: home.PF, home.PF.OFF: 3 (7)}
    answers: {force_three: true}
    dice: throw 2 2 1 8
    run: next_throw()
    expect: home.score == 3
