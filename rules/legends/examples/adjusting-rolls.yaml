format: 1
about: >
  The home team has the ball. `possible_moves(true, 62)` is where the offense may take a 62, and `false` is the defense.
source: Adjusting Roll Results

examples:
  one FROM TURNOVER cube makes a 62 a shot:
    covers: [box-cube-step, cubes-spent]
    neutral: true
    given: {"home.cubes[from_turnover]": 2}
    dice: d100 62, d100 1, d100 1
    answers: {move_roll: 61}
    run: action_roll()
    expect: [home.score == 2, "home.cubes[from_turnover] == 1", "away.cubes[to_turnover] == 0"]

  one TO TURNOVER cube makes a 61 a turnover, and the offense cannot answer:
    covers: [box-cube-step, box-cubes-no-bidding]
    given: {"away.cubes[to_turnover]": 1, "home.cubes[from_turnover]": 5, home.coaching_cubes: 20}
    dice: d100 61
    answers: {move_roll: [62]}
    never_asks: bid
    run: action_roll()
    expect: [home.stand_in.tov == 1, "away.cubes[to_turnover] == 0"]

  three cubes move a roll three and no farther:
    covers: [box-cube-step]
    neutral: true
    given: {"home.cubes[from_steal]": 3}
    expect:
      - 33 in affordable_moves(home, 30) and 25 not in affordable_moves(home, 30)
      - count(affordable_moves(home, 29)) == 0

  box cubes do nothing for a shot or a rebound:
    covers: [box-cube-step, box-cubes-no-bidding]
    neutral: true
    dice: d100 66, d100 36, d100 26
    never_asks: [bid, move_roll, change_shot_type]
    run:
      - for b in every box: add_cubes(home, b, 9)
      - field_goal_attempt(two_or_three())
      - rebound(field_goal)
    expect: [home.score == 0, away.stand_in.drb == 1]

  TO boxes only cause their result, and FROM boxes only avoid theirs:
    covers: [box-cube-category]
    expect:
      - (to_block in boxes_for_move(false, 8, 6)) and count(boxes_for_move(false, 8, 6)) == 1
      - (to_steal in boxes_for_move(false, 25, 26)) and count(boxes_for_move(false, 25, 26)) == 1
      - (from_block in boxes_for_move(true, 6, 7)) and count(boxes_for_move(true, 6, 7)) == 1
      - (from_steal in boxes_for_move(true, 26, 25)) and count(boxes_for_move(true, 26, 25)) == 1
      - (to_foul in boxes_for_move(true, 79, 78)) and count(boxes_for_move(true, 79, 78)) == 1
      - (from_foul in boxes_for_move(false, 41, 42)) and count(boxes_for_move(false, 41, 42)) == 1
      - boxes_for_move(true, 68, 69) == (from_turnover, to_foul)
      - boxes_for_move(false, 33, 32) == (to_steal, from_foul)
      - count(possible_moves(true, 61)) == 0 and count(possible_moves(false, 62)) == 0

  each team spends only from the boxes of its side of the ball:
    covers: [box-cube-side]
    neutral: true
    given: {"home.cubes[to_steal]": 5, "away.cubes[to_foul]": 5}
    run:
      - expect count(affordable_moves(home, 25)) == 0 and count(affordable_moves(away, 42)) == 0
      - offense = away
      - expect 26 in affordable_moves(home, 25) and 41 in affordable_moves(away, 42)

  the offense may move a shot that the defense lets stand:
    covers: [box-cube-side]
    given: {"home.cubes[to_foul]": 1}
    dice: d100 42, d100 1, d100 1, d100 1
    run: action_roll()
    expect: [home.score == 3, away.team_fouls == 1, "home.cubes[to_foul] == 0"]

  a Special can be neither bought nor avoided:
    covers: [no-adjust-special]
    expect:
      - total(count(neighbors(n)) for n in (1-2, 50, 99-100)) == 0
      - 2 not in neighbors(3) and 50 not in neighbors(49) and 50 not in neighbors(51)
      - count(possible_moves(true, 3)) == 1 and 7 in possible_moves(true, 3)

  a 98 can be neither bought nor avoided:
    covers: [no-adjust-offensive-foul]
    given: {home.coaching_cubes: 20, away.coaching_cubes: 20}
    dice: d100 98
    never_asks: [move_roll, bid]
    run: action_roll()
    expect: [count(neighbors(98)) == 0, 98 not in neighbors(97), 78 in neighbors(97)]

  a foul can be moved only out of its band, so never to the other kind of foul:
    covers: [no-adjust-foul-type]
    given: {home.coaching_cubes: 50, away.coaching_cubes: 50, "away.cubes[from_foul]": 9, "home.cubes[to_foul]": 9}
    expect:
      - affordable_moves(away, 35) == (32, 42) and affordable_moves(away, 72) == (68, 79)
      - count(affordable_moves(home, 36)) == 0

  cube moves follow a band that a house rule has moved:
    covers: [box-cube-category, box-cube-step]
    neutral: true
    rules:
      rows:
        action_chart: {57-61: turnover}
    given: {"home.cubes[from_turnover]": 2, "away.cubes[to_turnover]": 2}
    dice: d100 58, d100 1, d100 1, d100 55
    run:
      - expect possible_moves(true, 62) == (56, 69)
      - action_roll()
      - expect home.score == 2 and home.cubes[from_turnover] == 0
      - action_roll()
      - expect home.stand_in.tov == 1 and away.cubes[to_turnover] == 0
    answers: {move_roll: [56, 57]}
    says: ["the 58 (Turnover) becomes 56 (Shot)", "the 55 (Shot) becomes 57 (Turnover)"]
