format: 1
source: Rebounding

examples:
  the black die gives each guard and the small forward one rebound in eight, the PF two and the center three:
    covers: [rebound-position]
    expect:
      - rebound_spot[1] is PG and rebound_spot[2] is SG and rebound_spot[3] is SF
      - rebound_spot[4] is PF and rebound_spot[5] is PF
      - rebound_spot[6] is C and rebound_spot[7] is C and rebound_spot[8] is C

  DR 8 against OR 2 takes the rebound on a 6, and loses it on a 7:
    covers: [rebound-contest]
    dice: black 4, black 6, black 4, black 7
    run:
      - rebound(field_goal)
      - expect away.PF.drb == 1 and home.PF.orb == 0
      - rebound(field_goal)
    expect: [home.PF.orb == 1, handler is home.PF]

  a big enough gap makes a rebound certain, either way:
    covers: [rebound-contest]
    given: {home.C.OR: 0, home.PG.OR: 4, away.PG.DR: 4}
    dice: black 8, black 8, black 1, black 1
    run:
      - rebound(field_goal)
      - rebound(field_goal)
    expect: [away.C.drb == 1, home.PG.orb == 1]

  a put-back takes no time:
    covers: [offensive-rebound-choice]
    answers: {use_rebound: put_back}
    dice: d8 1, throw 6 2 1 8, black 8, black 8, pair 3 2
    run: possession()
    expect: [home.C.pts == 2, seconds_left == 708]

  an offensive rebounder who sets up again makes a timed throw himself:
    covers: [offensive-rebound-choice]
    answers: {use_rebound: set_up}
    dice: d8 1, throw 6 2 1 8, black 8, black 8, throw 3 2 1 8
    run: possession()
    expect: [home.C.pts == 2, seconds_left == 696]

  the DEF number stops a put-back:
    covers: [put-back-defence]
    dice: pair 1 2, pair 2 2
    run:
      - put_back(home.C, away.C)
      - expect home.score == 0
      - put_back(home.C, away.C)
    expect: home.score == 2

  a put-back on 7 gives two free throws to a player whose range stops at 6, and 8 is only a miss:
    covers: [put-back-foul]
    dice: pair 3 4, 2d6 5, 2d6 5, pair 4 4
    run:
      - put_back(home.C, away.C)
      - expect away.C.pf == 1 and home.C.ft == 2 and home.C.fga == 0
      - put_back(home.C, away.C)
    expect: [away.C.pf == 1, home.C.fga == 1]

  a put-back on 7 counts for a player whose range holds it, even against DEF 7:
    covers: [put-back-foul]
    given: {home.C.2PT: 2-7, away.C.DEF: 7}
    dice: pair 3 4, 2d6 5
    run: put_back(home.C, away.C)
    expect: [home.C.pts == 3, away.C.pf == 1]

  guards never rebound a free throw:
    covers: [ft-rebound-position]
    dice: black 1, black 1
    run: rebound(free_throw)
    expect:
      - away.SF.drb == 1 and free_throw_rebound_spot[2] is SF
      - free_throw_rebound_spot[3] is PF and free_throw_rebound_spot[5] is PF
      - free_throw_rebound_spot[6] is C and free_throw_rebound_spot[8] is C

  DR 8 against OR 2 takes a missed free throw on a 7, and loses it on an 8:
    covers: [ft-rebound-bonus]
    dice: black 6, black 7, black 6, black 8
    run:
      - rebound(free_throw)
      - expect away.C.drb == 1
      - rebound(free_throw)
    expect: home.C.orb == 1

  of two missed free throws, the defense is credited with the first, and the second is live:
    covers: [ft-team-rebound]
    dice: 2d6 9, 2d6 9
    run: free_throw_trip(home.C, 2)
    expect: [home.C.fta == 2, away.stand_in.drb == 1, home.stand_in.orb == 0, loose_ball is free_throw]
