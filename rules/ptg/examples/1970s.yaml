format: 1
source: Rules for games played using 1970s teams

examples:
  a Foul (1) gives one shot, and the fouling team has the ball even if it misses:
    covers: [era-one-shot-foul]
    with: [one-shot-fouls]
    given: {seconds_left: 600, away.team_fouls: 3}
    dice: d8 5, throw 3 4 1 8, 2d6 9, 2d6 9, d8 1, ...
    run: period()
    expect: [home.C.fta == 1, handler is away.PG]

  a team that makes its one shot may press:
    covers: [era-one-shot-foul, press]
    with: [one-shot-fouls]
    given: {seconds_left: 600}
    answers: {press: true}
    dice: d8 5, throw 3 4 1 8, 2d6 9, 2d6 5, d8 1, 2d6 8, ...
    run: period()
    expect: [home.score == 1, away.PG.tov == 1]

  in the penalty a Foul (1) still gives two shots:
    covers: [era-one-shot-foul]
    with: [one-shot-fouls]
    given: {away.team_fouls: 4}
    dice: 2d6 5, 2d6 5
    run: common_foul(away.C, home.C)
    expect: home.C.ft == 2

  in the penalty a fouled shooter has three to make two, and stops once he has them:
    covers: [era-three-to-make-two]
    with: [bonus-free-throws]
    given: {away.team_fouls: 4}
    dice: 2d6 8, 2d6 9, 2d6 5, 2d6 5, 2d6 8, 2d6 5, 2d6 5
    run:
      - fouled_shot(home.C, away.C)
      - expect home.C.ft == 2 and home.C.fta == 3
      - fouled_shot(home.C, away.C)
    expect: [home.C.ft == 4, home.C.fta == 5]

  only the last of three misses is live:
    covers: [era-three-to-make-two]
    with: [bonus-free-throws]
    given: {away.team_fouls: 4}
    dice: 2d6 8, 2d6 9, 2d6 9, 2d6 9
    run: fouled_shot(home.C, away.C)
    expect: [away.stand_in.drb == 2, loose_ball is free_throw]

  in the penalty a shooter who scores through a foul has two to make one:
    covers: [era-two-to-make-one]
    with: [bonus-free-throws]
    given: {away.team_fouls: 4}
    dice: 2d6 5, 2d6 9, 2d6 5, 2d6 5, 2d6 5
    run:
      - fouled_shot(home.C, away.C)
      - expect home.score == 3 and home.C.fta == 2
      - fouled_shot(home.C, away.C)
    expect: [home.score == 6, home.C.fta == 3]

  there is no spare free throw short of the penalty, or for a Foul (1):
    covers: [era-three-to-make-two, era-two-to-make-one]
    with: [bonus-free-throws]
    given: {away.team_fouls: 2}
    dice: 2d6 5, 2d6 9, 2d6 8, 2d6 9, 2d6 5, 2d6 9, 2d6 5
    run:
      - fouled_shot(home.C, away.C)
      - fouled_shot(home.C, away.C)
      - common_foul(away.C, home.C)
    expect: home.C.fta == 5

  the second quarter opens with a jump, which the first jump's winner may win again:
    covers: [era-quarter-jump]
    with: [quarter-jumps]
    given: {period: 2, tip_winner: home}
    dice: red 1
    run: open_period()
    expect: offense is home

  a coach may substitute after the one shot is made:
    covers: [era-one-shot-foul]
    with: [one-shot-fouls]
    answers:
      substitute: [false, true]
      lineup: (home.roster[6], home.SG, home.SF, home.PF, home.C)
    dice: 2d6 5
    run: common_foul(away.C, home.C)
    expect:
      - home.score == 1
      - home.roster[6].playing

  a miss of the one shot is a dead ball, and a team rebound for the fouling team:
    covers: [era-one-shot-foul]
    with: [one-shot-fouls]
    answers: {call_timeout: [false, true]}
    dice: 2d6 9
    run: common_foul(away.C, home.C)
    expect: [away.stand_in.drb == 1, away.timeouts == 6, loose_ball is none]
