format: 1
about: The three-point system, open threes, fastbreak threes and the rating.

examples:
  a fastbreak shot may become a three:
    covers: [fastbreak-three-option]
    given: {d20: 6}
    dice: expert_dice blank 6 10
    answers: {try_three: true}
    run: fastbreak_shot(home.RG)
    expect: [home.score == 3]

  on D it reads the Fastbreak column:
    covers: [fastbreak-three-column]
    given: {d20: 6}
    dice: expert_dice D 10 6, expert_dice D 7 10
    answers: {try_three: true}
    run:
      - fastbreak_shot(home.RG)
      - expect home.score == 0
      - fastbreak_shot(home.RG)
    expect: [home.score == 3]

  its fouls are misses:
    covers: [fastbreak-three-no-foul]
    given: {d20: 6}
    dice: expert_dice D 4 6, expert_dice D 11 6, expert_dice D 11 5, expert_dice blank 2 10
    answers: {try_three: true}
    run:
      - repeat 4 times: fastbreak_shot(home.RG)
    expect: [home.RG.fg3a == 4, home.score == 0, away.team_fouls == 0, home.RG.pf == 0]

  its Replay is a miss:
    covers: [fastbreak-three-no-replay]
    given: {d20: 6}
    dice: expert_dice blank 11 10
    answers: {try_three: true}
    run: fastbreak_shot(home.RG)
    expect: [home.score == 0, loose_ball is field_goal]

  on any other three an R is a Replay:
    covers: [fastbreak-three-no-replay]
    given: {d20: 6}
    dice: expert_dice blank 11 10
    answers: {try_three: true}
    run: position_shot(home.RG)
    expect: [replays == 1, home.RG.fga == 0]

  a previous die equal to the rating allows a three:
    covers: [three-allowed, ex-forced-three]
    given: {d20: 6}
    dice: expert_dice D 5 10
    answers: {try_three: true}
    run: position_shot(home.RG)
    expect: [home.score == 3]

  above it the three is forced, and misses on D:
    covers: [three-forced-d-miss, ex-forced-three]
    given: {d20: 7}
    dice: expert_dice D 5 1
    answers: {try_three: true}
    run: position_shot(home.RG)
    expect: [home.score == 0, loose_ball is field_goal]

  a forced three can score from his own card:
    covers: [three-forced]
    given: {d20: 7}
    dice: expert_dice blank 5 10
    answers: {try_three: true}
    run: position_shot(home.RG)
    expect: [home.score == 3]
    says: [a forced three]

  an ordinary three misses on X:
    covers: [three-open-sources]
    given: {d20: 6}
    dice: expert_dice X 4 10
    answers: {try_three: true}
    run: position_shot(home.RG)
    expect: [home.score == 0, loose_ball is field_goal]

  a three off OPEN reads the Outside X column:
    covers: [three-open-sources, three-open-x]
    given: {d20: 6, away.RG.X_columns: 2-4 | 2-12 | 2-12 | 2-12}
    dice: action_pile 56, expert_dice X 4 10
    answers: {try_three: true}
    run: next_play()
    expect: [home.score == 3]

  and misses outside that column:
    covers: [three-open-x]
    given: {d20: 6, away.RG.X_columns: 2-4 | 2-12 | 2-12 | 2-12}
    dice: action_pile 56, expert_dice X 5 10
    answers: {try_three: true}
    run: next_play()
    expect: [home.score == 0, loose_ball is field_goal]

  a three off a Switch reads it too:
    covers: [three-open-sources]
    given: {d20: 6, away.RG.X_columns: 2-4 | 2-12 | 2-12 | 2-12}
    dice: action_pile 51, expert_dice X 4 10
    answers: {shot_off_switch: three}
    run: next_play()
    expect: [home.score == 3]

  a passer's Open position shot gives no open three:
    covers: [three-open-sources]
    given: {d20: 6, away.RG.X_columns: 2-4 | 2-12 | 2-12 | 2-12}
    dice: expert_dice X 4 10
    answers: {try_three: true}
    run: position_shot(home.RG, open_position)
    expect: [home.score == 0, loose_ball is field_goal]

  the free man's three is good on X:
    covers: [three-unguarded-source, three-unguarded-x]
    given: {d20: 6, away.double_target: home.LG, away.second_defender: away.RG}
    dice: expert_dice X 8 10
    answers: {try_three: true}
    run: position_shot(home.RG)
    expect: [home.score == 3]

  a third player's is not:
    covers: [three-unguarded-source]
    given: {d20: 6, away.double_target: home.LG, away.second_defender: away.RG}
    dice: expert_dice X 8 10
    answers: {try_three: true}
    run: position_shot(home.RF)
    expect: [home.score == 0, loose_ball is field_goal]

  a Switch allows any shot:
    covers: [switch-any-shot]
    given: {d20: 10, home.RG.Inside: X 7}
    dice: action_pile 51, expert_dice blank 7 10
    answers: {shot_off_switch: inside}
    run: next_play()
    expect: [home.score == 2]

  a three off a Switch is never forced:
    covers: [switch-any-shot, switch-skips-d20-checks]
    given: {d20: 20}
    dice: action_pile 51, expert_dice D 5 10
    answers: {shot_off_switch: three}
    run: next_play()
    expect: [home.score == 3]

  a Switch ignores alternate positioning:
    covers: [switch-skips-d20-checks]
    given: {d20: 20, home.LF.Outside: X 7}
    dice: expert_dice blank 7 10
    answers: {shot_off_switch: outside}
    run: switch_shot(home.LF)
    expect: [home.score == 2]

  a Dazzler is two, though the die allows a three:
    covers: [dazzler-two-points, three-check-needs-roll]
    given: {d20: 2, home.RF.threes: 100}
    dice: action_pile 22
    never_asks: [try_three]
    run: next_play()
    expect: [home.RF.pts == 2, home.RG.ast == 1]

  the coach may trade it for a three:
    covers: [dazzler-trade-for-three]
    given: {d20: 2}
    dice: action_pile 22, expert_dice blank 7 10
    answers: {trade_dazzler: true}
    run: next_play()
    expect: [home.score == 0, loose_ball is field_goal, home.RF.fg3a == 1]

  the rating is twentieths, rounded up, plus 1:
    covers: [rating-formula, ex-rating]
    expect:
      - three_point_rating(300, 1000, true) == 7
      - three_point_rating(310, 1000, true) == 8
      - three_point_rating(7, 20, true) == 8

  a rare shooter with no Replay rating is a 1:
    covers: [rating-rare-shooter, ex-rating]
    expect:
      - three_point_rating(20, 1000, false) == 1
      - three_point_rating(20, 1000, true) == 2
      - three_point_rating(25, 1000, false) == 2
      - three_point_rating(0, 0, false) == 1

  no rating is over 16:
    covers: [rating-cap, ex-rating]
    expect:
      - three_point_rating(700, 1000, true) == 15
      - three_point_rating(750, 1000, true) == 16
      - three_point_rating(900, 1000, true) == 16

  a three in the half court reads the team defense card's Three column, where 7 misses and 10 scores:
    covers: [fastbreak-three-column]
    given: {d20: 6}
    dice: expert_dice D 7 6, expert_dice D 10 6
    answers: {try_three: true}
    run:
      - position_shot(home.RG)
      - expect home.score == 0
      - position_shot(home.RG)
    expect: [home.score == 3]

  a two off a Switch reads its own X column, and only a three reads Outside:
    given: {look: switch, away.RG.X_columns: 2-4 | 2-9 | 2-4 | 2-4}
    expect: ["x_reading(home.RG, penetration, 8) is good", "x_reading(home.RG, three, 8) is miss"]

  a forced three is an automatic miss on D, and not on X:
    given: {forced_three: true}
    expect: ["automatic_miss(home.RG, D)", "not automatic_miss(home.RG, X)"]
