format: 1
source: Assists

examples:
  only the last passer has the assist:
    covers: [assist-bh-pass]
    dice: d8 1, throw 1 4 2 8, throw 1 4 5 8, throw 3 2 1 1
    run: possession()
    expect: [home.C.pts == 2, home.SG.ast == 1, total(p.ast for p in home.roster) == 1]

  a fouled shooter who scores still gives the passer his assist:
    covers: [assist-bh-pass]
    dice: d8 1, throw 1 4 5 8, throw 3 4 1 8, 2d6 7, 2d6 5, 2d6 5
    run: possession()
    expect: [home.C.pts == 3, home.PG.ast == 1]

  a pass from the DEF column earns no assist, and wipes out the pass before it:
    covers: [no-assist-def-pass]
    dice: d8 1, throw 1 4 2 8, throw 3 4 1 8, 2d6 4, d8 5, throw 3 2 1 1
    run: possession()
    expect: [home.C.pts == 2, total(p.ast for p in home.roster) == 0]

  a pass from the DEF column earns no assist against the press either:
    covers: [no-assist-def-pass]
    given: {gained_by: score}
    answers: {press: true}
    dice: d8 1, 2d6 9, 2d6 4, d8 5, throw 3 2 1 1
    run: possession()
    expect: [home.C.pts == 2, total(p.ast for p in home.roster) == 0]

  a failed steal wipes out the pass before it:
    covers: [assist-bh-pass]
    dice: d8 1, throw 1 4 5 8, throw 3 4 1 8, 2d6 11, blue 6, throw 3 2 1 1
    run: possession()
    expect: [home.C.pts == 2, total(p.ast for p in home.roster) == 0]

  a whistle wipes out the pass before it:
    covers: [assist-bh-pass]
    dice: d8 1, throw 1 4 5 8, throw 3 4 1 8, 2d6 9, d8 5, throw 3 4 1 8, 2d6 7, 2d6 5, 2d6 5
    run: possession()
    expect: [home.C.pts == 3, home.PG.ast == 0]

  a put-back has no assist:
    covers: [assist-bh-pass]
    answers: {use_rebound: put_back}
    dice: d8 1, throw 1 4 5 8, throw 6 2 1 8, black 8, black 8, pair 3 2
    run: possession()
    expect: [home.C.pts == 2, home.PG.ast == 0]

  on a first throw red names a teammate, who has the assist if white is in his Pass range:
    covers: [assist-first-throw]
    dice: d8 5, throw 3 2 1 6, d8 5, throw 3 2 1 7
    run:
      - possession()
      - expect home.SF.ast == 1
      - possession()
    expect: [home.score == 4, home.SF.ast == 1]

  a red 6 names the point guard, or the shooting guard if the point guard shot:
    covers: [assist-first-throw]
    given: {home.C.2PT: 2-8, home.PG.2PT: 2-8}
    dice: d8 5, throw 6 1 1 2, d8 1, throw 6 1 1 2
    run:
      - possession()
      - expect home.PG.ast == 1 and home.SG.ast == 0
      - possession()
    expect: [home.PG.ast == 1, home.SG.ast == 1]

  there is no assist when red names the shooter:
    covers: [no-self-assist]
    dice: d8 3, throw 3 2 1 1
    run: possession()
    expect: [home.SF.pts == 2, total(p.ast for p in home.roster) == 0]

  a great passer needs the white die like anyone else:
    covers: [assist-first-throw]
    teams: {home: quoted}
    dice: d8 5, throw 1 3 1 5
    run: possession()
    expect: [home.C.pts == 2, home.PG.ast == 0]

  with assist-distribution, 1-(4) and 1-(3-4) need no white die, and 2-4 still does:
    covers: [assist-distribution]
    with: [assist-distribution]
    teams: {home: quoted}
    dice: d8 5, throw 1 3 1 8, d8 5, throw 2 3 1 8, d8 5, throw 4 1 1 8
    run:
      - possession()
      - possession()
      - possession()
    expect: [home.score == 6, home.PG.ast == 1, home.SG.ast == 1, home.PF.ast == 0]

  on a first-throw basket red 1, 2, 4 and 5 name the PG, SG, PF and C:
    covers: [assist-first-throw]
    given: {home.SF.2PT: 2-8}
    dice: d8 3, throw 1 1 8 6, d8 3, throw 2 2 8 6, d8 3, throw 4 1 8 6, d8 3, throw 5 1 8 6
    run:
      - possession()
      - expect home.PG.ast == 1
      - possession()
      - expect home.SG.ast == 1
      - possession()
      - expect home.PF.ast == 1
      - possession()
    expect: [home.C.ast == 1, home.SF.pts == 8]
