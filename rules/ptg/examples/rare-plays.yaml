format: 1
about: The book says when a board is read. The entries, and what they do, are ours.
source: Rare Play Boards

examples:
  RARE on the BH column reads the board with a new total of all four dice, in no extra time:
    covers: [rare-on-card, rare-roll]
    given: {handler: home.PG}
    dice: throw 6 6 1 8, all_four 1 2 2 3
    run: next_throw()
    says: lingers in the lane
    expect: [home.C.tov == 1, seconds_left == 708]

  the boards run from 4, an injury, to 28, a sure basket:
    covers: [rare-roll]
    given: {handler: home.PG}
    dice: all_four 1 1 1 1, d8 2, all_four 6 6 8 8
    run:
      - rare_play()
      - rare_play()
    expect: away.roster[1].out and home.SG.pts == 2

  four equal dice go to the board before any shot, and three equal dice do not:
    covers: [rare-on-quads]
    given: {handler: home.PG}
    dice: throw 2 2 2 2, all_four 8, throw 2 2 2 3
    run:
      - next_throw()
      - expect home.PG.fga == 0 and home.C.tov == 1
      - next_throw()
    expect: home.PG.pts == 2

  four equal dice on a fast break go to the board too:
    covers: [rare-on-quads]
    dice: throw 2 2 2 2, all_four 8
    run: fast_break(home.PG)
    expect: home.C.tov == 1

  the board changes with the quarter, and the last one serves for overtime:
    covers: [rare-board-by-period]
    given: {handler: home.PG}
    dice: all_four 8, all_four 8, all_four 8, all_four 8, all_four 8
    run:
      - rare_play()
      - period = 2
      - rare_play()
      - period = 3
      - rare_play()
      - period = 4
      - rare_play()
      - period = 5
      - rare_play()
    says: [three seconds, palming, basket interference, five seconds, five seconds]

  a hot team's ranges are one longer until its shots are used up:
    given: {handler: home.PG, home.SG.OFF: 3 (2)}
    dice: all_four 23, pair 4 3, pair 3 3, pair 4 3
    run:
      - rare_play()
      - guarded_two(home.C)
      - deep_shot(home.SG)
      - expect home.score == 5
      - guarded_two(home.C)
    expect: [home.score == 5, home.momentum == 0]

  a cold team's ranges are one shorter until its shots are used up:
    given: {handler: home.PG, home.SG.OFF: 3 (2)}
    dice: all_four 10, pair 3 3, pair 3 2, pair 3 3
    run:
      - rare_play()
      - guarded_two(home.C)
      - deep_shot(home.SG)
      - expect home.score == 0
      - guarded_two(home.C)
    expect: [home.score == 2, home.momentum == 0]

  momentum ends with the period:
    given: {period: 2, home.momentum: 3, away.momentum: -3}
    run: open_period()
    expect: [home.momentum == 0, away.momentum == 0]

  the trailing team is the one that digs in:
    given: {period: 2, handler: home.PG, home.score: 1}
    dice: all_four 23
    run: rare_play()
    expect: [away.momentum == 3, home.momentum == 0]

  an injured ball handler is replaced for good, and does not keep the ball:
    given: {handler: home.C}
    dice: all_four 5, d8 5
    run:
      - rare_play()
    expect:
      - home.roster[5].out and not home.roster[5].playing
      - home.roster[5] not in eligible(home)
      - handler is home.C

  the crowd lifts the home team and chills the visitors, whoever has the ball:
    given: {offense: away, handler: away.PG}
    dice: all_four 16, all_four 13
    run:
      - rare_play()
      - rare_play()
    expect: [home.momentum == 4, away.momentum == -4]

  the crowd counts for more where the home edge is greater:
    given: {home.home_edge: 5.5}
    expect: crowd_shots == 9

  a court with a home edge of 1 has a quiet crowd:
    given: {home.home_edge: 1}
    expect: crowd_shots == 0

  the boards' plays go to those whose cards are best at them:
    teams: {away: quoted, home: quoted}
    given: {handler: home.C, home.SF.2PT: 2-6 (8), away.PF.DEF: "4 [3]"}
    dice: all_four 11, all_four 17, 2d6 9, 2d6 5, 2d6 5, all_four 19, all_four 21
    run: [rare_play(), rare_play(), rare_play(), rare_play()]
    expect: [away.PF.blk == 1, home.SF.fta == 2, away.SF.pf == 1, away.PG.stl == 1, home.SG.tov == 1, home.SG.ast == 1]

  the whistle and the bounce go against visitors who have the ball:
    given: {offense: away, handler: away.PG}
    dice: all_four 15, all_four 18
    run:
      - rare_play()
      - rare_play()
    expect: [away.PG.pf == 1, away.PG.tov == 2, home.PG.stl == 1]

  the whistle and the bounce give points to a home team that has the ball:
    given: {handler: home.PG}
    dice: all_four 15, 2d6 8, 2d6 5, 2d6 5, all_four 18
    run:
      - rare_play()
      - rare_play()
    expect: [away.C.pf == 1, home.PG.ft == 2, home.PG.fg == 1]

  on neutral ground the luck goes to whoever has the ball:
    neutral: true
    given: {offense: away, handler: away.PG}
    dice: all_four 18, all_four 16, all_four 13
    run:
      - rare_play()
      - rare_play()
      - rare_play()
    expect: [away.score == 2, away.momentum == 4, home.momentum == -4]

  a technical foul on the offense gives the best opposing foul shooter one shot, and the offense inbounds:
    given: {handler: home.PG, away.SF.FT: 2-9}
    dice: all_four 26, 2d6 9, d8 2
    run: rare_play()
    expect: [away.SF.ft == 1, home.team_fouls == 0, handler is home.SG]

  a flagrant foul gives two shots and the ball:
    given: {handler: home.PG}
    dice: all_four 27, 2d6 5, 2d6 9, d8 2
    run: rare_play()
    expect: [home.PG.pts == 1, home.PG.fta == 2, away.PG.pf == 1, loose_ball is none, handler is home.SG]

  a held ball is a jump, and a turnover if it is lost:
    covers: [jump-ball]
    given: {handler: home.PG}
    dice: all_four 9, red 3, d8 2, all_four 9, red 4
    run:
      - rare_play()
      - expect handler is home.SG and home.PG.tov == 0
      - rare_play()
    expect: home.SG.tov == 1

  a Rare Play wipes out the pass before it:
    dice: d8 1, throw 1 4 5 8, throw 6 6 1 8, all_four 10, throw 3 2 1 1
    run: possession()
    expect: [home.C.pts == 2, home.PG.ast == 0]

  a sure long shot is a three only from a player who takes them:
    given: {handler: home.PG, home.PG.OFF: 3 (1)}
    dice: all_four 28, all_four 28
    run:
      - rare_play()
      - handler = home.C
      - rare_play()
    expect: [home.PG.pts == 3, home.C.pts == 2]
