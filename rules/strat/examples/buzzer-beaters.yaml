format: 1
about: Buzzer Beater Shots.

examples:
  with the deck empty, a timeout buys RF an Outside shot:
    covers: [buzzer-window, buzzer-needs-timeout, buzzer-shooter, buzzer-shot-types, ex-buzzer-position]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: action_pile 11, expert_dice blank 11 10
    answers: {try_buzzer_beater: true}
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [home.RF.pts == 2, home.RF.fta == 0, home.timeouts == 5]

  or a three:
    covers: [buzzer-shot-types]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: expert_dice blank 6 10
    answers: {try_buzzer_beater: true, try_three: true}
    run: next_play()
    expect: [home.score == 3]

  even a center placed Inside shoots from Outside:
    covers: [buzzer-shot-types, buzzer-shooter]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0, home.C.Outside: X 7}
    dice: action_pile 7, expert_dice blank 7 10
    answers: {try_buzzer_beater: true}
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [home.C.pts == 2]

  with a card left there is an ordinary play:
    covers: [buzzer-window]
    given: {seconds_left: 12}
    dice: action_pile 60
    never_asks: [try_buzzer_beater]
    run: next_play()

  there is one a period:
    covers: [buzzer-window]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: expert_dice blank 4 10
    answers: {try_buzzer_beater: true}
    run:
      - next_play()
      - offense = away
      - next_play()
    expect: [home.score == 2, away.timeouts == 6]

  a pass to any player leaves no time:
    covers: [buzzer-single-position]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: action_pile 24
    never_asks: [try_buzzer_beater]
    run:
      - last_discard = draw action_pile
      - next_play()

  without a timeout there is no shot:
    covers: [buzzer-needs-timeout]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0, home.timeouts: 0}
    never_asks: [try_buzzer_beater]
    run: next_play()

  a player's offensive rebound needs a timeout:
    covers: [buzzer-needs-timeout]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: expert_dice blank 4 10
    answers: {try_buzzer_beater: true}
    run:
      - award_rebound(home.C)
      - next_play()
    expect: [home.timeouts == 5]

  an offensive team rebound needs none:
    covers: [buzzer-team-rebound-free]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0, home.timeouts: 0}
    dice: expert_dice blank 4 10
    run:
      - award_rebound(home.stand_in)
      - next_play()
    expect: [home.score == 2, home.timeouts == 0]

  nor does a Replay on the last card:
    covers: [buzzer-replay-free]
    given: {seconds_left: 12, d20: 10, home.short_timeouts: 0}
    dice: action_pile 2, expert_dice blank 10 10, expert_dice blank 4 10
    run:
      - next_play()
      - next_play()
    expect: [home.score == 2, home.timeouts == 6]

  it misses on X:
    covers: [buzzer-x-d-miss]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: expert_dice X 4 10
    answers: {try_buzzer_beater: true}
    run: next_play()
    expect: [home.score == 0, loose_ball is field_goal]

  it misses on D:
    covers: [buzzer-x-d-miss]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: expert_dice D 4 10
    answers: {try_buzzer_beater: true}
    run: next_play()
    expect: [home.score == 0, loose_ball is field_goal]

  a miss is an offensive team rebound, and ends the period:
    covers: [buzzer-no-rebound]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: action_pile 3, expert_dice blank 7 10
    answers: {try_buzzer_beater: true}
    run:
      - last_discard = draw action_pile
      - period()
    expect: [home.stand_in.orb == 1, away.RG.drb == 0, home.RG.fga == 1]
    says: [End of the first quarter]

  a team's last timeout will do:
    covers: [buzzer-needs-timeout]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0, home.timeouts: 1}
    dice: expert_dice blank 4 10
    answers: {try_buzzer_beater: true}
    run: next_play()
    expect: [home.score == 2, home.timeouts == 0]

  an ordinary miss on the last card still reads the rebound section:
    given: {seconds_left: 0}
    dice: action_pile 19
    run: [last_discard = draw action_pile, rebound(field_goal)]
    expect: [away.stand_in.drb == 1, home.stand_in.orb == 0]
