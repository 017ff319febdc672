format: 1
about: Who is fouled on purpose.

examples:
  the rebounder is fouled:
    covers: [intentional-rebounder]
    given: {period: 4, seconds_left: 96, d20: 10, offense: away, control: LF}
    answers: {foul_on_purpose: true}
    run:
      - award_rebound(home.C)
      - offense = home
      - next_play()
    expect: [away.C.pf == 1]

  the player who picked off a pass is fouled:
    covers: [intentional-stealer]
    given: {period: 4, seconds_left: 96, d20: 10, offense: away, control: C}
    dice: action_pile 36
    answers: {foul_on_purpose: true}
    run:
      - throw_pass(normal_pass, flip_card())
      - offense = home
      - next_play()
    expect: [away.C.pf == 1]

  after a Steal on the Defense column, the control section says who:
    covers: [intentional-otherwise]
    given: {period: 4, seconds_left: 96, d20: 10, offense: away, control: LF, pass_picked_off: true}
    answers: {foul_on_purpose: true}
    run:
      - face_defense(stolen)
      - offense = home
      - next_play()
    expect: [away.RG.pf == 1]

  so it does after a team rebound:
    covers: [intentional-otherwise]
    given: {period: 4, seconds_left: 96, d20: 10, offense: away, control: LF}
    answers: {foul_on_purpose: true}
    run:
      - award_rebound(home.stand_in)
      - offense = home
      - next_play()
    expect: [away.RG.pf == 1]

  and after a basket:
    covers: [intentional-otherwise]
    given: {period: 4, seconds_left: 96, d20: 10, gained_by: score, ball_winner: home.C}
    dice: action_pile 11
    answers: {foul_on_purpose: true}
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [away.RF.pf == 1]
