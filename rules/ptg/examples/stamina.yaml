format: 1
about: The sample cards have Stamina 40, which is 2400 seconds.
source: Stamina

examples:
  a player tires one tick after he reaches his Stamina:
    covers: [stamina]
    given: {home.C.seconds: 2388}
    run:
      - spend_time(tick)
      - expect not home.C.tired
      - spend_time(tick)
    expect: [home.C.tired, not home.PG.tired]

  a rest does not bring a tired player back:
    covers: [stamina]
    given: {home.C.seconds: 2412}
    run:
      - change_lineup(home, (home.PG, home.SG, home.SF, home.PF, home.roster[8]))
      - spend_time(600)
      - change_lineup(home, take(home.roster, 5))
    expect: home.C.tired

  a tired DEF 4 stops a 3 and lets a 4 through:
    covers: [tired-def-number]
    given: {away.C.DEF: 4, away.C.seconds: 2412}
    dice: pair 1 2, pair 2 2
    run:
      - guarded_two(home.C)
      - expect home.score == 0
      - guarded_two(home.C)
    expect: home.score == 2

  a tired DEF 2 stays 2:
    covers: [tired-def-number]
    given: {away.C.DEF: 2, away.C.seconds: 2412}
    dice: pair 1 1
    run: guarded_two(home.C)
    expect: home.score == 0

  a tired shooter loses the numbers after the comma, and nothing else:
    covers: [tired-shooting]
    given: {home.C.seconds: 2412}
    dice: pair 6 6, pair 6 5, pair 3 3, pair 3 2
    run:
      - guarded_two(home.C)
      - three_point_try(home.C, roll pair)
      - expect home.score == 0
      - guarded_two(home.C)
      - three_point_try(home.C, roll pair)
    expect: home.score == 5

  a tired defender whose Pass runs 4-7 fouls on the 7:
    covers: [tired-fouls]
    teams: {away: quoted}
    given: {handler: home.PF, away.PF.seconds: 2412}
    dice: 2d6 6, d8 4, 2d6 7, d8 4, 2d6 8, d8 4
    run:
      - read_def_column(away.PF)
      - expect away.PF.pf == 0
      - read_def_column(away.PF)
      - read_def_column(away.PF)
    expect: [away.PF.pf == 2, home.PF.fta == 0]

  a tired stopper no longer takes away the 6:
    covers: [tired-stopper]
    teams: {away: quoted}
    given: {period: 4, seconds_left: 300, away.C.seconds: 2400}
    dice: pair 3 3, pair 3 3
    run:
      - guarded_two(home.C)
      - expect home.score == 0
      - spend_time(tick)
      - guarded_two(home.C)
    expect: home.score == 2
