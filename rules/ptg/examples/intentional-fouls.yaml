format: 1
source: Intentional Fouls

examples:
  an intentional foul in the penalty gives two shots, in no time:
    covers: [intentional-foul]
    given: {gained_by: score, away.team_fouls: 4}
    answers: {foul_on_purpose: true}
    dice: d8 3, 2d6 5, 2d6 5
    run: start_possession()
    expect: [away.SF.pf == 1, home.SF.ft == 2, seconds_left == 720]

  short of the penalty the ball is inbounded again, in no time:
    covers: [intentional-foul]
    given: {gained_by: score}
    answers: {foul_on_purpose: [true, false]}
    dice: d8 3, d8 1
    run: start_possession()
    expect: [away.SF.pf == 1, handler is home.PG, seconds_left == 720]

  a second intentional foul costs a tick:
    covers: [intentional-foul-repeat]
    given: {gained_by: score, away.team_fouls: 3}
    answers: {foul_on_purpose: true}
    dice: d8 3, d8 1, 2d6 5, 2d6 5
    run: start_possession()
    expect: [away.SF.pf == 1, away.PG.pf == 1, home.PG.ft == 2, seconds_left == 708]

  two teams that take turns to foul cannot stop the clock:
    covers: [intentional-foul-repeat]
    given: {gained_by: score, seconds_left: 600, away.team_fouls: 4, home.team_fouls: 4}
    answers: {foul_on_purpose: true}
    dice: d8 3, 2d6 5, 2d6 5, d8 1, 2d6 5, 2d6 5, ...
    run: period()
    expect: [home.score == 2, away.score == 2, seconds_left == 588]

  after a throw, the next intentional foul is free again:
    covers: [intentional-foul-repeat]
    given: {gained_by: score}
    answers: {foul_on_purpose: [true, false, true, false]}
    dice: d8 3, d8 1, throw 3 2 1 8, d8 3, d8 1
    run:
      - possession()
      - start_possession()
    expect: [away.team_fouls == 2, seconds_left == 708]

  a defense that lets the inbounds go has no second chance to foul until after a throw:
    covers: [intentional-foul]
    given: {gained_by: score}
    answers: {foul_on_purpose: [false, true, false]}
    dice: d8 3, throw 1 4 5 8, d8 1
    run: [start_possession(), next_play(), next_play()]
    expect: [away.SF.pf == 0, away.C.pf == 1]

  nor has one that fouled once and then stopped:
    covers: [intentional-foul-repeat]
    given: {handler: home.SF}
    answers: {foul_on_purpose: [true, false, true, false]}
    dice: d8 1, throw 1 4 5 8, d8 1
    run: [next_play(), next_play(), next_play()]
    expect: [away.SF.pf == 1, away.PG.pf == 0, away.C.pf == 1]
