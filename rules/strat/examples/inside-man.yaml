format: 1
about: The inside man, and alternate positioning.

examples:
  BL is the inside man's chance to block:
    covers: [bl-becomes-d7, d7-other-man]
    dice: action_pile 8, expert_dice blank 10 10
    run:
      - last_discard = draw action_pile
      - roll_shot(home.RG, penetration)
    expect: [away.C.blk == 1]

  BL on an Inside shot by his own man is a miss:
    covers: [bl-becomes-d7, d7-own-man]
    dice: expert_dice blank 10 10
    run: roll_shot(home.C, inside)
    expect: [home.score == 0, loose_ball is field_goal]

  D-7 is blocked on a split equal to his rating:
    covers: [d7-other-man]
    dice: action_pile 8, expert_dice D 7 10
    run:
      - last_discard = draw action_pile
      - roll_shot(home.LF, inside)
    expect: [away.C.blk == 1]

  D-7 scores on a split above his rating:
    covers: [d7-other-man]
    dice: action_pile 10, expert_dice D 7 10
    run:
      - last_discard = draw action_pile
      - roll_shot(home.LF, inside)
    expect: [home.score == 2]

  D-7 by his own man misses with no block, even on a split of 1:
    covers: [d7-own-man]
    dice: action_pile 25, expert_dice D 7 10
    run:
      - last_discard = draw action_pile
      - roll_shot(home.C, inside)
    expect: [home.score == 0, loose_ball is field_goal, away.C.blk == 0]

  the inside man concedes a three on X:
    covers: [inside-man-concedes-threes]
    given: {away.inside_spot: LF, d20: 1}
    dice: expert_dice X 8 10
    run: roll_shot(home.LF, three)
    expect: [home.score == 3]

  nobody else does:
    covers: [inside-man-concedes-threes]
    given: {d20: 1}
    dice: expert_dice X 4 10
    run: roll_shot(home.LF, three)
    expect: [home.score == 0, loose_ball is field_goal]

  after a 17 a player placed Outside shoots Inside:
    covers: [alternate-outside-to-inside]
    given: {d20: 17, home.LF.Inside: X 7}
    dice: expert_dice blank 7 10
    run: position_shot(home.LF)
    expect: [home.score == 2]

  after a 16 he stays Outside:
    covers: [alternate-outside-to-inside]
    given: {d20: 16, home.LF.Inside: X 7}
    dice: expert_dice blank 7 10
    run: position_shot(home.LF)
    expect: [home.score == 0, loose_ball is field_goal]

  after a 20 a player placed Inside shoots Outside:
    covers: [alternate-inside-to-outside]
    given: {d20: 20, home.LF.placed_inside: true}
    dice: expert_dice blank 11 10
    run: position_shot(home.LF)
    expect: [home.score == 2, home.LF.fta == 0]

  a player without both stars and an I stays put:
    covers: [alternate-eligibility]
    given: {d20: 18}
    expect: [position_shot_for(home.RG) is outside, position_shot_for(home.C) is inside]

  an OPEN shot is no position shot, so it stays Outside:
    covers: [alternate-eligibility]
    given: {d20: 18, home.LF.Outside: X 7}
    dice: expert_dice blank 7 10
    run: open_outside_shot(home.LF)
    expect: [home.score == 2]

  the inside man concedes a fastbreak three when he is the fastbreak defender:
    given: {d20: 1}
    dice: expert_dice X 8 1, expert_dice X 8 1
    answers: {try_three: true}
    run:
      - fastbreak_shot(home.RG)
      - away.inside_spot = LF
      - fastbreak_shot(home.RG)
    expect: [home.RG.fg3 == 1, home.RG.fg3a == 2]

  one star is enough for a player with an I to be out of position:
    covers: [alternate-eligibility, alternate-outside-to-inside]
    given: {d20: 19, home.LF.Spots: 1* I, home.LF.Inside: X 7}
    dice: expert_dice blank 7 10
    run: position_shot(home.LF)
    expect: [home.score == 2]

  BL in the Outside column stays a block, and the inside man concedes nothing inside:
    given: {home.RG.Outside: X 2-5 | BL 10}
    expect:
      - card_reading(home.RG, outside, 10) is block
      - conceded(home.C, three) and not conceded(home.C, inside)
