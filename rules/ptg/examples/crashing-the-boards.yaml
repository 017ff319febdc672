format: 1
source: Rebounding, Crashing the Boards

examples:
  a crashing OR 2 counts as 3, so DR 8 loses the rebound on a 6:
    covers: [crash-boards]
    answers: {crash_boards: true, use_rebound: put_back}
    dice: d8 1, throw 6 2 1 8, black 8, black 6, red 2, pair 4 4, black 8, black 5, red 5
    run: possession()
    expect: [home.C.orb == 1, away.C.drb == 1, home.C.pf == 0]

  a crashing OR 4 stays 4:
    covers: [crash-boards]
    given: {home.crashing: true, home.C.OR: 4}
    dice: black 8, black 4, red 3
    run: rebound(field_goal)
    expect: away.C.drb == 1

  a crash is declared afresh for each possession:
    covers: [crash-boards]
    given: {home.crashing: true}
    answers: {crash_boards: false}
    dice: d8 1, throw 6 2 1 8, black 8, black 6
    run: possession()
    expect: away.C.drb == 1

  nobody is asked to crash once time is up:
    given: {seconds_left: 0}
    never_asks: crash_boards
    run: possession()

  on a 1 or a 6 the crasher commits a loose-ball foul, whoever won the rebound:
    covers: [crash-loose-ball-foul]
    given: {home.crashing: true}
    dice: black 8, black 8, red 1, black 4, black 1, red 6
    run:
      - rebound(field_goal)
      - rebound(field_goal)
    expect:
      - home.C.pf == 1 and home.PF.pf == 1 and home.team_fouls == 2
      - away.stand_in.drb == 2 and home.C.orb == 0 and away.PF.drb == 0

  a loose-ball foul that is the team's fourth gives up only the ball:
    covers: [crash-foul-penalty]
    given: {seconds_left: 600, home.team_fouls: 3}
    answers: {crash_boards: [true, false]}
    dice: d8 1, throw 6 2 1 8, black 8, black 8, red 1, d8 2, ...
    run: period()
    expect: [handler is away.SG, away.C.fta == 0]

  a loose-ball foul that is the team's fifth gives the fouled player two shots:
    covers: [crash-foul-penalty]
    given: {seconds_left: 600, home.team_fouls: 4}
    answers: {crash_boards: [true, false, false]}
    dice: d8 1, throw 6 2 1 8, black 8, black 8, red 1, 2d6 5, 2d6 5, ...
    run: period()
    expect: [away.C.ft == 2, offense is home]

  a break against a crashing team passes on one more number, and no further:
    covers: [crash-fast-break]
    given: {away.crashing: true, gained_by: rebound}
    dice: throw 3 4 1 8, pair 3 2, throw 4 4 1 8
    run:
      - fast_break(home.C)
      - expect home.SF.pts == 2
      - fast_break(home.C)
    expect: home.score == 2

  a break off a steal gains nothing from the other team's crashing:
    covers: [crash-fast-break]
    given: {away.crashing: true, gained_by: steal}
    dice: throw 3 4 1 8
    run: fast_break(home.C)
    says: The defense gets back.

  a crashing OR 3 counts as 4, so DR 8 keeps the rebound on a 4 and loses it on a 5:
    covers: [crash-boards]
    given: {home.crashing: true, home.C.OR: 3}
    dice: black 8, black 4, red 3, black 8, black 5, red 3
    run:
      - rebound(field_goal)
      - expect away.C.drb == 1
      - rebound(field_goal)
    expect: home.C.orb == 1

  crashing adds one number to the Pass range, and only on the break that follows it:
    covers: [crash-fast-break]
    given: {away.crashing: true, gained_by: rebound}
    run:
      - expect handling_result(home.C, 7, breaking) is pass
      - expect handling_result(home.C, 8, breaking) is turnover
      - expect handling_result(home.C, 7, half_court) is defense
      - away.crashing = false
      - expect handling_result(home.C, 7, breaking) is defense
