format: 1
source: Fast Break

examples:
  a rebounder leads a break in no time, red names the shooter, and the leader has the assist:
    covers: [fast-break, fast-break-shot, fast-break-assist]
    given: {seconds_left: 600}
    answers: {run_fast_break: true}
    dice: d8 1, throw 6 2 1 8, black 8, black 1, throw 2 4 5 8, pair 3 3, ...
    run: period()
    expect: [away.SG.pts == 2, away.C.ast == 1, seconds_left == 588]

  a stealer who finishes his own break has no assist:
    covers: [fast-break, fast-break-assist]
    given: {seconds_left: 600}
    answers: {run_fast_break: true}
    dice: d8 2, throw 3 4 1 8, 2d6 11, blue 1, throw 2 4 5 8, pair 3 3, ...
    run: period()
    expect: [away.SG.pts == 2, total(p.ast for p in away.roster) == 0]

  blue names the defender of a break, whose DEF number counts:
    covers: [fast-break-defender]
    given: {away.PF.DEF: 5}
    dice: throw 2 4 5 8, pair 3 2
    run: fast_break(home.C)
    expect:
      - home.SG.fga == 1 and home.score == 0
      - fast_break_defender[1] is PG and fast_break_defender[2] is SG and fast_break_defender[3] is SF
      - fast_break_defender[4] is PF and fast_break_defender[5] is C and fast_break_defender[6] is PG

  a shot on the break is a two on the player's ordinary line:
    covers: [fast-break-shot]
    given: {home.SG.OFF: 3 (8)}
    dice: throw 2 1 5 1, pair 4 3
    run: fast_break(home.C)
    expect: [home.SG.fga == 1, home.SG.fg3a == 0, home.score == 0]

  TO only stalls a break, and the leader makes a timed throw:
    covers: [fast-break-stall]
    given: {gained_by: rebound, ball_winner: home.C}
    answers: {run_fast_break: true}
    dice: throw 4 4 1 8, throw 3 2 1 8
    run: possession()
    expect: [home.C.tov == 0, home.C.pts == 2, seconds_left == 708]

  DEF and RARE only stall a break:
    covers: [fast-break-stall]
    dice: throw 3 4 1 8, throw 6 6 1 8
    run:
      - fast_break(home.C)
      - fast_break(home.C)
    says: [The defense gets back., The defense gets back.]

  OF/DF on a break is on the leader on a 4, and on the break's defender on a 5:
    covers: [fast-break-foul, fast-break-defender]
    dice: throw 5 6 1 8, red 4, throw 5 6 1 8, red 5, d8 1
    run:
      - fast_break(home.C)
      - expect home.C.pf == 1 and home.C.tov == 1
      - fast_break(home.C)
    expect: [home.C.pf == 1, away.PG.pf == 1, away.C.pf == 0]

  no break starts from a missed free throw:
    covers: [no-break-off-free-throw]
    given: {seconds_left: 600}
    never_asks: run_fast_break
    dice: d8 1, throw 3 4 1 8, 2d6 7, 2d6 5, 2d6 9, black 8, black 1, d8 2, ...
    run: period()
    expect: [away.C.drb == 1, handler is away.SG]

  the shooter on a break has the ball when he misses:
    covers: [fast-break-shot]
    dice: throw 3 1 5 8, pair 4 4
    run: fast_break(home.C)
    expect: [handler is home.SF, home.SF.fga == 1]

  a break's throw comes between two intentional fouls, so the second costs no tick:
    covers: [intentional-foul-repeat]
    given: {handler: home.PG}
    answers: {foul_on_purpose: false}
    dice: d8 1, throw 4 4 1 8, d8 1
    run:
      - intentional_foul()
      - fast_break(home.C)
      - intentional_foul()
    expect: [away.team_fouls == 2, seconds_left == 720]

  a steal that is credited to the team starts no break, and the Possession Chart says who has the ball:
    given: {gained_by: steal}
    never_asks: run_fast_break
    dice: d8 3
    run: run_or_walk(home.stand_in)
    expect: handler is home.SF
