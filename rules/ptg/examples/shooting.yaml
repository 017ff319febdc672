format: 1
source: Field Goal Attempts

examples:
  a shot is a three when white equals the three-point number, and a two when it is one more:
    covers: [three-or-two]
    given: {handler: home.C, home.C.OFF: 3 (2)}
    dice: throw 3 2 1 2, throw 3 2 1 3
    run:
      - next_throw()
      - expect home.score == 3
      - next_throw()
    expect: [home.score == 5, home.C.fg3a == 1]

  a player who takes no threes shoots a two even on a white 1:
    covers: [three-or-two]
    given: {handler: home.C}
    dice: throw 3 2 1 1
    run: next_throw()
    expect: [home.score == 2, home.C.fg3a == 0]

  a 2PT line of 2-6, 12 is good on 2, 6 and 12, and misses on 7 and 11:
    covers: [two-point-shot]
    given: {handler: home.C, home.C.OFF: 6}
    dice: throw 1 1 2 8, throw 3 3 1 8, throw 6 6 1 8, throw 4 3 1 8, throw 6 5 1 8
    run:
      - next_throw()
      - next_throw()
      - next_throw()
      - expect home.C.fg == 3
      - throws = 0
      - next_throw()
      - next_throw()
    expect: [home.score == 6, home.C.fga == 5]

  a 3PT line of 2-5, 11 is good on 5 and 11, and misses on 6 and 12:
    covers: [three-point-shot]
    dice: pair 3 2, pair 6 5, pair 3 3, pair 6 6
    run:
      - three_point_try(home.SG, roll pair)
      - three_point_try(home.SG, roll pair)
      - expect home.score == 6
      - three_point_try(home.SG, roll pair)
      - three_point_try(home.SG, roll pair)
    expect: [home.score == 6, home.SG.fg3a == 4]

  DEF 3 turns a 3 into a miss, and leaves 2 and 4 alone:
    covers: [def-number]
    given: {handler: home.C}
    dice: throw 1 2 1 8, throw 1 1 2 8, throw 2 2 1 8
    run:
      - next_throw()
      - expect home.score == 0 and home.C.fga == 1 and away.C.blk == 0
      - next_throw()
      - next_throw()
    expect: home.score == 4

  a three can be neither stopped nor blocked:
    covers: [three-point-shot, def-number-exemptions]
    given: {handler: home.C, home.C.OFF: 3 (8), away.C.DEF: "3 [2]"}
    dice: throw 1 2 1 8
    run: next_throw()
    expect: [home.score == 3, away.C.blk == 0]

  a stopped shot is blocked when red equals the block number, and only missed when it is one more:
    covers: [blocked-shot]
    given: {handler: home.C, away.C.DEF: "5 [2]"}
    dice: throw 2 3 1 8, throw 3 2 1 8
    run:
      - next_throw()
      - expect away.C.blk == 1 and loose_ball is field_goal
      - next_throw()
    expect: [away.C.blk == 1, home.C.fga == 2, home.score == 0]

  the block number does nothing to a shot that the DEF number did not stop:
    covers: [blocked-shot]
    given: {away.C.DEF: "7 [6]"}
    dice: pair 1 6, pair 1 4
    run:
      - guarded_two(home.C)
      - guarded_two(home.C)
    expect: [away.C.blk == 0, home.score == 2]

  a shooter is fouled on his 2PT line's number in parentheses, and misses on its neighbor:
    covers: [fouled-while-shooting]
    given: {handler: home.C, home.C.2PT: "2-6, 12 (8)"}
    dice: throw 6 2 1 8, 2d6 8, 2d6 5, 2d6 5, throw 6 3 1 8
    run:
      - next_throw()
      - expect away.C.pf == 1 and away.team_fouls == 1 and home.C.ft == 2 and home.C.fga == 0
      - next_throw()
    expect: [away.C.pf == 1, home.C.fga == 1]

  a three is never fouled:
    covers: [fouled-while-shooting]
    given: {handler: home.C, home.C.OFF: 3 (8), home.C.2PT: "2-6, 12 (8)"}
    dice: throw 6 2 1 8
    run: next_throw()
    expect: [away.C.pf == 0, home.C.fg3a == 1]

  a fouled shot is good on the DEF number, and earns one free throw:
    covers: [fouled-shot, def-number-exemptions]
    dice: 2d6 3, 2d6 5, 2d6 6, 2d6 5
    run:
      - fouled_shot(home.C, away.C)
      - expect home.score == 3
      - fouled_shot(home.C, away.C)
    expect: [home.score == 6, home.C.fg == 2, home.C.fta == 2]

  a fouled shot misses on 7 and on the number after the comma, and earns two free throws:
    covers: [fouled-shot]
    dice: 2d6 7, 2d6 5, 2d6 5, 2d6 12, 2d6 5, 2d6 5
    run:
      - fouled_shot(home.C, away.C)
      - fouled_shot(home.C, away.C)
    expect: [home.C.ft == 4, home.C.fga == 0]

  a two that the DEF number or a stopper cancels goes down as a missed two:
    covers: [def-number, stopper]
    given: {period: 5, away.C.DEF: 3 6*}
    dice: pair 2 1, pair 3 3
    run:
      - repeat 2 times: two_point_try(home.C, away.C, roll pair)
    expect: [home.C.fga == 2, home.C.fg3a == 0, home.score == 0]

  a house rule sees a missed three or heave as 3 points, and a missed or cancelled two as 2:
    rules:
      state: {points_missed: {per: game}}
      reactions: {count_misses: {on: shot_missed, do: points_missed += points}}
    given: {period: 5, away.C.DEF: 3 6*}
    dice: pair 3 3, 2d6 7, pair 3 4, pair 2 1, pair 3 3
    run:
      - three_point_try(home.C, roll pair)
      - heave(home.C)
      - expect points_missed == 3 + 3
      - repeat 3 times: two_point_try(home.C, away.C, roll pair)
    expect: points_missed == 3 + 3 + 2 + 2 + 2
