format: 1
source: Passing

examples:
  the black die names the receiver of a pass, who makes a timed throw:
    covers: [bh-pass]
    dice: d8 2, throw 1 5 3 8, throw 3 2 1 8
    run: possession()
    expect: [home.SF.pts == 2, seconds_left == 696]

  a pass to himself leaves a player the ball, and his next throw is free:
    covers: [self-pass, self-pass-no-time, no-self-assist]
    dice: d8 2, throw 1 5 2 8, throw 3 2 1 1
    run: possession()
    expect: [home.SG.pts == 2, seconds_left == 708, total(p.ast for p in home.roster) == 0]

  a great pass from 1-(4) makes a line of 2-7, 11 good on 8:
    covers: [great-pass, great-pass-shot, assist-bh-pass]
    teams: {home: quoted}
    given: {handler: home.PG}
    dice: throw 1 2 4 8, d8 4, pair 4 4
    run: next_throw()
    expect: [home.PF.pts == 2, home.PG.ast == 1, seconds_left == 708]

  a black 3 or 5 is an ordinary pass from 1-(4):
    covers: [great-pass]
    teams: {home: quoted}
    given: {handler: home.PG}
    dice: throw 1 2 3 8, throw 1 2 5 8
    run:
      - next_throw()
      - expect handler is home.SF
      - handler = home.PG
      - next_throw()
    expect: [handler is home.C, home.score == 0]

  a black 3 is a great pass from 1-(3-4):
    covers: [great-pass]
    teams: {home: quoted}
    given: {handler: home.SG}
    dice: throw 1 2 3 8, d8 5, pair 4 3
    run: next_throw()
    expect: home.C.pts == 2

  a shot off a great pass gains one number only, keeps the number after the comma and ignores DEF:
    covers: [great-pass-shot, def-number-exemptions]
    teams: {home: quoted}
    given: {handler: home.PG}
    dice: pair 5 4, pair 6 5, pair 1 2
    run:
      - great_pass_to(home.PF)
      - expect home.score == 0
      - great_pass_to(home.PF)
      - great_pass_to(home.PF)
    expect: home.score == 4

  a great pass to himself gives a player the better shot, and no assist:
    covers: [great-pass-self, no-self-assist]
    teams: {home: quoted}
    given: {handler: home.PG}
    dice: throw 1 2 4 8, d8 1, pair 4 3
    run: next_throw()
    expect: [home.PG.pts == 2, home.PG.ast == 0]

  a pass from the DEF column is never great:
    covers: [def-pass, great-pass]
    teams: {home: quoted}
    given: {handler: home.PG}
    dice: throw 3 4 4 8, 2d6 4, d8 4
    run: next_throw()
    expect: [handler is home.PF, home.PF.fga == 0]

  the receiver of a great pass has the ball when he misses:
    covers: [great-pass-shot]
    given: {handler: home.PG}
    dice: pair 4 4
    run: great_pass_to(home.C)
    expect: [handler is home.C, home.C.fga == 1, home.score == 0]
