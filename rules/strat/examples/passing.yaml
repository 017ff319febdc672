format: 1
about: The 1+ shooter rule, and the added turnovers.

examples:
  the only 1+ shooter cannot receive:
    covers: [pass-any-bars-lone-shooter]
    given: {home.RF.Shooter: 0}
    expect: [home.LG not in pass_to_any_receivers(home.RG), count(pass_to_any_receivers(home.RG)) == 3]

  the coach's favorite is passed over when he is the only one:
    covers: [pass-any-bars-lone-shooter]
    given: {home.RF.Shooter: 0, home.LG.shots: 99, d20: 10}
    dice: action_pile 24, action_pile 3, expert_dice blank 4 10
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [home.score == 2, home.LG.pts == 0]

  with two 1+ shooters anyone can receive:
    covers: [pass-any-two-shooters]
    given: {home.LG.shots: 99, d20: 10}
    dice: action_pile 24, action_pile 3, expert_dice blank 4 10
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [home.LG.pts == 2, count(pass_to_any_receivers(home.RG)) == 4]

  passing number 20 is Stolen after an even die:
    covers: [normal-pass-20, stolen-on-even, ex-pass-20]
    given: {d20: 14}
    dice: action_pile 32
    run: next_play()
    expect: [away.RG.stl == 1, home.RG.tov == 1]

  passing number 20 is T after an odd die:
    covers: [normal-pass-20, t-on-odd, ex-pass-20]
    given: {d20: 13}
    dice: action_pile 32
    run: next_play()
    expect: [away.RG.stl == 0, home.RG.tov == 1]

  19 and 21 on the Normal column are as printed:
    covers: [normal-pass-20]
    given: {d20: 14}
    expect:
      - passing_reading(home.RG, normal_pass, 19) is position_shot
      - passing_reading(home.RG, normal_pass, 21) is position_shot

  a pass to any player is Stolen on 20 after an even die:
    covers: [control-pass-20, stolen-on-even]
    given: {d20: 2}
    dice: action_pile 24, action_pile 2
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [away.RG.stl == 1, home.RG.tov == 1]

  a pass to any player is T on 20 after an odd die:
    covers: [control-pass-20, t-on-odd]
    given: {d20: 3}
    dice: action_pile 24, action_pile 2
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [away.RG.stl == 0, home.RG.tov == 1]

  a pass to any player arrives on 19:
    covers: [control-pass-20]
    given: {d20: 2}
    dice: action_pile 24, action_pile 11, expert_dice blank 4 10
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [home.score == 2]

  a fastbreak pass is Stolen on 19 after an even die:
    covers: [fastbreak-pass-19-20, stolen-on-even]
    given: {d20: 8, gained_by: rebound, ball_winner: home.C}
    dice: action_pile 44, action_pile 11
    answers: {run_fast_break: true}
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [away.RG.stl == 1, home.RG.tov == 1]

  a fastbreak pass is T on 20 after an odd die:
    covers: [fastbreak-pass-19-20, t-on-odd]
    given: {d20: 9, gained_by: rebound, ball_winner: home.C}
    dice: action_pile 44, action_pile 2
    answers: {run_fast_break: true}
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [away.RG.stl == 0, home.RG.tov == 1]

  18 and 21 on the Fastbreak column are as printed:
    covers: [fastbreak-pass-19-20]
    given: {d20: 8}
    expect:
      - passing_reading(home.RG, fastbreak_pass, 18) is fb_shot
      - passing_reading(home.RG, fastbreak_pass, 21) is fb_shot

  a pass against the press gets through on 19:
    covers: [press-pass-exempt]
    given: {d20: 8, gained_by: score}
    dice: action_pile 11, expert_dice blank 7 10
    answers: {press: true}
    run: next_play()
    expect: [home.score == 2]

  a previous 1 is odd like any other, so all three added turnovers are T:
    covers: [t-on-odd]
    given: {d20: 1}
    expect:
      - passing_reading(home.RG, normal_pass, 20) is turnover
      - passing_reading(home.RG, fastbreak_pass, 19) is turnover
      - pass_to_any_reading(20) is turnover

  against a press, passing numbers 19 and 20 read as the card prints them:
    given: {d20: 10}
    expect: ["passing_reading(home.RG, pressed_pass, 19) is fb_shot", "passing_reading(home.RG, pressed_pass, 20) is fb_shot"]
