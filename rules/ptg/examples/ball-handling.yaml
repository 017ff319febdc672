format: 1
source: Ball Handling

examples:
  the BH column is read on the throw's own red and blue:
    covers: [bh-column]
    given: {handler: home.SG}
    dice: throw 2 4 3 8, throw 3 4 1 8, 2d6 4, d8 4, throw 4 4 1 8
    run:
      - next_throw()
      - expect handler is home.SF
      - next_throw()
      - expect handler is home.PF
      - next_throw()
    expect: home.PF.tov == 1

  TO loses the ball, and the Possession Chart names the opponent who throws next:
    covers: [bh-turnover]
    given: {seconds_left: 600}
    dice: d8 2, throw 3 5 3 8, d8 1, throw 3 2 1 8, ...
    run: period()
    expect: [home.SG.tov == 1, away.SG.stl == 0, away.PG.pts == 2, seconds_left == 576]

  OF/DF on a red 2 costs the handler a foul and the ball, and his team no foul:
    covers: [of-df, offensive-foul, inbound-after-foul]
    given: {seconds_left: 600}
    dice: d8 2, throw 6 5 1 8, red 2, d8 4, ...
    run: period()
    expect: [home.SG.pf == 1, home.SG.tov == 1, home.team_fouls == 0, away.SG.pf == 0, handler is away.PF]

  OF/DF on a red 3 is a foul on the defender, and the offense inbounds:
    covers: [of-df, inbound-after-foul]
    given: {handler: home.SG}
    dice: throw 6 5 1 8, red 3, d8 4
    run: next_throw()
    expect: [away.SG.pf == 1, away.team_fouls == 1, home.SG.pf == 0, home.SG.fta == 0, handler is home.PF]

  OF/DF on the defender gives two shots in the penalty:
    covers: [of-df, penalty]
    given: {handler: home.SG, away.team_fouls: 4}
    dice: throw 6 5 1 8, red 3, 2d6 5, 2d6 5
    run: next_throw()
    expect: home.SG.ft == 2

  DEF takes a new sum to the defender's column, where Pass moves the ball:
    covers: [bh-def, def-pass]
    teams: {away: quoted}
    given: {handler: home.PF}
    dice: throw 4 5 1 8, 2d6 7, d8 5
    run: next_throw()
    expect: [handler is home.C, away.PF.pf == 0, seconds_left == 708]

  Foul (1) short of the penalty gives no shots:
    covers: [def-foul-1, inbound-after-foul]
    given: {handler: home.SG}
    dice: throw 3 4 1 8, 2d6 9, d8 5
    run: next_throw()
    expect: [away.SG.pf == 1, away.team_fouls == 1, home.SG.fta == 0, handler is home.C]

  Foul (2) is a shooting foul:
    covers: [def-foul-2]
    given: {handler: home.SG}
    dice: throw 3 4 1 8, 2d6 10, 2d6 6, 2d6 5
    run: next_throw()
    expect: [away.SG.pf == 1, home.SG.fg == 1, home.SG.pts == 3]

  a blue 3 is a steal for a range of 1-3, and the stealer has the ball:
    covers: [steal-check]
    given: {seconds_left: 600}
    answers: {run_fast_break: false}
    dice: d8 2, throw 3 4 1 8, 2d6 11, blue 3, ...
    run: period()
    expect: [away.SG.stl == 1, home.SG.tov == 1, handler is away.SG]

  a blue 4 is no steal for a range of 1-3, and the next throw takes its time:
    covers: [steal-check]
    dice: d8 2, throw 3 4 1 8, 2d6 11, blue 4, throw 3 2 1 8
    run: possession()
    expect: [away.SG.stl == 0, home.SG.pts == 2, seconds_left == 696]

  a defender marked (Auto) steals without a roll:
    covers: [steal-auto]
    teams: {away: quoted}
    given: {handler: home.PG}
    dice: throw 3 4 1 8, 2d6 12
    run: next_throw()
    expect: [away.PG.stl == 1, home.PG.tov == 1]

  a defender with no steal range never steals:
    covers: [steal-no-range]
    teams: {away: quoted}
    given: {handler: home.SG}
    dice: throw 3 4 1 8, 2d6 12
    run: next_throw()
    expect: [away.SG.stl == 0, home.SG.tov == 0, handler is home.SG]

  a player taken out at the whistle does not keep the ball:
    covers: [inbound-after-foul]
    given: {handler: home.C}
    answers:
      substitute: [true, false]
      lineup: (home.PG, home.SG, home.SF, home.PF, home.roster[8])
    dice: throw 3 4 1 8, 2d6 9, d8 5
    run: next_throw()
    expect: handler is home.roster[8]

  a steal range of a single number is still rolled for:
    covers: [steal-check]
    given:
      handler: home.C
      away.C.DEF_column:
        Pass: 4-6, 8
        Foul (1): 2-3, 9
        Foul (2): 7, 10
        Steal?: 11-12 (1)
    dice: 2d6 11, blue 2, 2d6 12, blue 1
    run:
      - read_def_column(away.C)
      - expect away.C.stl == 0
      - read_def_column(away.C)
    expect: [away.C.stl == 1, home.C.tov == 1]
