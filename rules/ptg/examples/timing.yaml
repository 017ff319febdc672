format: 1
source: Timing/Minutes Played

examples:
  a quarter is 60 ticks:
    covers: [quarter-length]
    dice: red 1
    run:
      - open_period()
      - repeat 59 times: spend_time(tick)
      - expect not clock_expired
      - spend_time(tick)
    expect: clock_expired

  the game goes on after the third quarter:
    covers: [quarter-length]
    given: {period: 3, seconds_left: 0, home.score: 10}
    dice: "..."
    run: game()
    expect: [period == 4, seconds_left == 720]

  the game ends after the fourth quarter:
    covers: [quarter-length]
    given: {period: 4, seconds_left: 0, home.score: 10}
    run: game()
    says: Final

  a tie goes to five minutes of overtime, which open with a jump:
    given: {period: 4, seconds_left: 0, home.timeouts: 0}
    dice: red 4, ...
    run: game()
    expect: [period == 5, seconds_left == 300, offense is away]

  every throw costs a tick, and the smaller rolls cost nothing:
    covers: [throw-costs-tick, era-timing-none]
    dice: d8 1, throw 1 4 2 8, throw 3 4 1 8, 2d6 7, 2d6 8, 2d6 5, 2d6 9, black 8, black 1
    run: possession()
    expect: seconds_left == 696

  the throw after a second pass to himself in a row is timed:
    covers: [self-pass-no-time]
    dice: d8 2, throw 1 5 2 8, throw 1 5 2 8, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 696

  only the very next throw is free after a pass to oneself:
    covers: [self-pass-no-time]
    dice: d8 2, throw 1 5 2 8, throw 1 5 3 8, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 696

  a pass to a teammate between two passes to oneself makes both throws free:
    covers: [self-pass-no-time]
    dice: d8 2, throw 1 5 2 8, throw 1 5 3 8, throw 1 5 3 8, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 696

  a starter who leaves at 3:24 of the first quarter has played 8:36, which rounds to 9:
    covers: [minutes-played]
    run:
      - repeat 43 times: spend_time(tick)
      - expect seconds_left == 204
      - change_lineup(home, (home.PG, home.SG, home.SF, home.PF, home.roster[8]))
      - spend_time(tick)
    expect:
      - seconds_played(home.roster[5]) == 516 and round(516 / 60) == 9
      - seconds_played(home.roster[8]) == 12

  out at 9, in at 14, out at 22, in at 25, out at 37 and in at 40 make 37 minutes:
    covers: [minutes-played]
    run:
      - let starters = take(home.roster, 5)
      - let others = (home.PG, home.SG, home.SF, home.PF, home.roster[8])
      - for minute in (9, 14, 22, 25, 37, 40):
          - elapsed = minute * 60
          - change_lineup(home, others if home.C is home.roster[5] else starters)
      - elapsed = 48 * 60
    expect: seconds_played(home.roster[5]) == 37 * 60

  OFF is one higher on the fourth throw, and not on the third:
    covers: [hurried-shot]
    dice: d8 1, throw 1 4 2 8, throw 1 4 3 8, throw 1 4 5 8, throw 1 4 1 8
    run: possession()
    expect: [home.C.pts == 2, home.SF.fga == 0, seconds_left == 672]

  a hurried two, three or forced three loses the number after the comma:
    covers: [hurried-shot]
    given: {handler: home.C, throws: 3, home.C.OFF: 5 (1)}
    answers: {force_three: [false, false, true]}
    dice: throw 6 6 1 8, throw 6 5 2 1, throw 6 5 1 2
    run:
      - next_throw()
      - throws = 3
      - next_throw()
      - throws = 3
      - next_throw()
    expect: [home.score == 0, home.C.fga == 3, home.C.fg3a == 2]

  a fourth throw with no shooter is a turnover for the team:
    covers: [shot-clock-violation]
    dice: d8 1, throw 1 4 2 8, throw 1 4 3 8, throw 1 4 5 8, throw 1 5 1 8
    run: possession()
    expect: [home.stand_in.tov == 1, home.C.tov == 0, seconds_left == 672]

  throws that cost no time still count against the shot clock:
    covers: [shot-clock-violation]
    dice: d8 1, throw 1 5 1 8, throw 1 5 2 8, throw 1 5 2 8, throw 1 5 3 8
    run: possession()
    expect: [home.stand_in.tov == 1, seconds_left == 696]

  a foul on the fourth throw starts the shot clock again:
    covers: [shot-clock-violation]
    given: {handler: home.C, throws: 3}
    dice: throw 2 5 1 8, 2d6 9, d8 1, throw 1 4 2 8
    run:
      - next_throw()
      - next_throw()
    expect: [home.stand_in.tov == 0, handler is home.SG]

  a miss on the fourth throw is no violation, and an offensive rebound starts the shot clock again:
    covers: [shot-clock-violation]
    given: {handler: home.C, throws: 3}
    dice: throw 6 2 1 8, black 8, black 8, throw 1 4 2 8
    run:
      - next_throw()
      - rebound(field_goal)
      - next_throw()
    expect: [home.stand_in.tov == 0, handler is home.SG]

  a great pass on the fourth throw beats the shot clock:
    covers: [shot-clock-violation]
    teams: {home: quoted}
    given: {handler: home.PG, throws: 3}
    dice: throw 1 3 4 8, d8 5, pair 5 4
    run: next_throw()
    expect: [home.C.fga == 1, home.stand_in.tov == 0]
