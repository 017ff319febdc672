format: 1
about: The timeout deck, and the limits on timeouts.

examples:
  at two minutes twelve discards become the timeout deck, but not the top one:
    covers: [timeout-deck-build]
    given: {period: 4, seconds_left: 132, d20: 10}
    dice: action_pile 60, action_pile 32
    run:
      - deal_deck()
      - next_play()
      - expect count(timeout_pile) == 0
      - next_play()
      - expect count(timeout_pile) == 12 and count(action_pile) == 9 and count(discards) == 39
      - move 1 from discards to set_aside
      - let kept = top(discards)
      - expect kept is not none and kept.passing == 13

  a timeout play takes two timeout cards and no time, and then the action deck resumes:
    covers: [timeout-call-moment, timeout-two-cards, timeout-return]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: timeout_pile 11, timeout_pile 60, action_pile 32
    answers: {save_time: true}
    run:
      - deal_deck()
      - next_play()
      - expect home.RF.tov == 1 and seconds_left == 96
      - expect count(timeout_pile) == 10 and count(action_pile) == 8
      - next_play()
    expect: [home.RG.tov == 1, seconds_left == 84, timeouts_left(home) == 2]

  it is offered only on gaining the ball:
    covers: [timeout-call-moment]
    given: {period: 4, seconds_left: 96, d20: 10, plays_run: 1}
    dice: action_pile 60
    never_asks: [save_time]
    run:
      - deal_deck()
      - next_play()

  its split and rebound are the last action card's:
    covers: [timeout-split-rebound-replay]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 8, timeout_pile 7, timeout_pile 2, expert_dice blank 7 10, check_die 1
    answers: {save_time: true}
    run:
      - deal_deck()
      - last_discard = draw action_pile
      - next_play()
      - rebound(field_goal)
    expect: [away.C.blk == 1, away.LG.drb == 1]

  so is the control after its Replay:
    covers: [timeout-split-rebound-replay]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 11, timeout_pile 3, timeout_pile 2, expert_dice blank 10 10, action_pile 60
    answers: {save_time: true}
    run:
      - deal_deck()
      - last_discard = draw action_pile
      - next_play()
      - next_play()
    expect: [home.RF.tov == 1]

  three full timeouts in the fourth period:
    covers: [timeout-limit-fourth]
    given: {period: 4, home.short_timeouts: 0}
    run:
      - expect timeouts_left(home) == 3
      - repeat 3 times: take_timeout(home)
    expect: [timeouts_left(home) == 0, home.timeouts == 3]

  two in the last two minutes:
    covers: [timeout-limit-last-two]
    given: {period: 4, seconds_left: 121, home.short_timeouts: 0}
    run:
      - expect timeouts_left(home) == 3
      - seconds_left = 120
      - expect timeouts_left(home) == 2
      - repeat 2 times: take_timeout(home)
    expect: [timeouts_left(home) == 0]

  the 20-second timeout is outside both limits:
    covers: [timeout-twenty-second]
    given: {period: 4, seconds_left: 96, d20: 10}
    run:
      - repeat 2 times: take_timeout(home)
      - expect timeouts_left(home) == 1
      - take_timeout(home)
    expect: [timeouts_left(home) == 0, home.timeouts == 4]

  there is one each half, and an unused one is lost:
    covers: [timeout-twenty-second]
    given: {home.short_timeouts: 0, period: 2}
    dice: action_pile 1, action_pile 1
    run:
      - announce period_started
      - expect home.short_timeouts == 0
      - period = 3
      - announce period_started
    expect: [home.short_timeouts == 1, away.short_timeouts == 1]

  the discards are shuffled first, so a card just played need not be on top of the timeout deck:
    covers: [timeout-deck-build]
    given: {period: 4, seconds_left: 144, d20: 10}
    dice: action_pile 60, action_pile 3, timeout_pile 11, timeout_pile 60
    answers: {save_time: true}
    run:
      - deal_deck()
      - repeat 2 times: flip_card()
      - next_play()
    expect: [home.RF.tov == 1, seconds_left == 120]

  the timeout deck is made only once:
    covers: [timeout-deck-build]
    given: {period: 4, seconds_left: 120, d20: 10}
    dice: action_pile 60, action_pile 32
    run:
      - deal_deck()
      - next_play()
      - next_play()
    expect: [count(timeout_pile) == 12]

  a team's last timeout may use the last two timeout cards:
    covers: [timeout-two-cards]
    given: {period: 4, seconds_left: 96, d20: 10, home.timeouts: 1, home.short_timeouts: 0}
    dice: timeout_pile 11, timeout_pile 60
    answers: {save_time: true}
    run:
      - deal_deck()
      - timeout_deck_made = true
      - move 2 from discards to timeout_pile
      - next_play()
    expect: [home.RF.tov == 1, seconds_left == 96, home.timeouts == 0]

  one timeout card is too few for a play:
    covers: [timeout-two-cards]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 60
    never_asks: [save_time]
    run:
      - deal_deck()
      - timeout_deck_made = true
      - move 1 from discards to timeout_pile
      - next_play()

  a coach with one of each may spend the 20-second timeout, which also gets a hurt man off:
    covers: [timeout-twenty-second, injury-out-of-play]
    given: {home.timeouts: 1}
    dice: check_die 11
    answers: {use_short_timeout: true}
    run:
      - injure(home.RF)
      - take_timeout(home)
    expect:
      - home.short_timeouts == 0 and home.timeouts == 1
      - not home.roster[3].playing

  with only one kind left he has no choice to make:
    covers: [timeout-twenty-second]
    given: {home.timeouts: 0, away.short_timeouts: 0}
    never_asks: [use_short_timeout]
    run:
      - take_timeout(home)
      - take_timeout(away)
    expect: [home.short_timeouts == 0, home.timeouts == 0, away.timeouts == 5]

  a team with no timeout left is not offered the timeout deck:
    covers: [timeout-call-moment]
    given: {period: 4, seconds_left: 96, d20: 10, home.timeouts: 0, home.short_timeouts: 0}
    dice: action_pile 60
    never_asks: [save_time]
    run: [deal_deck(), next_play()]
