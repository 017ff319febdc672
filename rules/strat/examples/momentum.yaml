format: 1
about: >
  Swing and Crowd cards. Card 3 is Swing 1, 6 is Swing 2, 15 is Swing 5, and 11 is Crowd. On neutral ground par is 0,
  and with no margins on the sample's cards a swing of 1 takes a lead of 10.

examples:
  a team that is under par gets a basket:
    neutral: true
    given: {away.score: 10, d20: 10}
    dice: action_pile 3, check_die 5
    run: next_play()
    expect: [home.RG.pts == 2]

  or finds a teammate inside:
    neutral: true
    given: {away.score: 10, d20: 10}
    dice: action_pile 3, check_die 6
    answers: {choose_receiver: home.C}
    run: next_play()
    expect: [home.C.pts == 2]

  or an open shot, which is a three under his rating:
    neutral: true
    given: {away.score: 10, d20: 10}
    dice: action_pile 3, check_die 11, check_die 5
    answers: {choose_receiver: home.LG}
    run: next_play()
    expect: [home.LG.pts == 3]

  a card with a number above the swing is read as usual:
    neutral: true
    given: {away.score: 10, d20: 10}
    dice: action_pile 6, expert_dice blank 7 10
    run: next_play()
    expect: [home.RG.fga == 1, home.score == 0]

  a team that is over par forces a shot:
    neutral: true
    given: {home.score: 10, d20: 10}
    dice: action_pile 3, check_die 14, check_die 6
    answers: {choose_receiver: home.LG}
    run: next_play()
    expect: [home.LG.fga == 1, home.LG.fg3a == 0, home.score == 10]

  or has the ball stolen:
    neutral: true
    given: {home.score: 10, d20: 10}
    dice: action_pile 3, check_die 15
    run: next_play()
    expect: [away.RG.stl == 1]

  in a close finish the team behind has a swing of 6:
    given: {period: 4, seconds_left: 240, interval_ends: 9999, away.score: 1, d20: 10}
    dice: action_pile 15, check_die 1
    run: [expect swing_on_the_cards(home) == 6, next_play()]
    expect: [home.score == 2]

  with a three-point shooter on the floor it is 3:
    given: {period: 4, seconds_left: 240, away.score: 1, home.LG.three_rating: 7}
    expect: swing_on_the_cards(home) == 3

  without real-leads a Swing card is like any other:
    with: [no-real-leads]
    given: {away.score: 30, d20: 10}
    dice: action_pile 3, expert_dice blank 7 10
    run: next_play()
    expect: [home.score == 0]

  a home edge of 5 is eight numbers on a Crowd card:
    given: {home.home_edge: 5, offense: away, d20: 10}
    dice: action_pile 11, check_die 8, check_die 18
    run: next_play()
    expect: [away.stand_in.tov == 1]
    says: The crowd lifts

  and a 9 is read as usual:
    given: {home.home_edge: 5, d20: 10}
    dice: action_pile 11, check_die 9, expert_dice blank 7 10
    run: next_play()
    expect: [home.RG.fga == 1, home.score == 0]
