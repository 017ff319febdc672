format: 1
about: Our base game, and our stand-ins for the super-advanced rules that the Expert Rules keep.

examples:
  a cross-matched defender's X column is read:
    covers: [uses-defensive-matchups]
    given: {away.LG.X_columns: 2-12 | none | none | none}
    dice: expert_dice X 8 10
    answers:
      cross_match: true
      matchups: (away.LG, away.RG, away.RF, away.LF, away.C)
    run:
      - set_up(away)
      - roll_shot(home.RG, outside)
    expect: [home.score == 2, defender_of(home.LG) is away.RG]

  holding for the last shot throws away the next-to-last card:
    covers: [uses-hold-for-last-shot]
    given: {seconds_left: 24}
    dice: action_pile 60
    run: next_play()
    expect: [seconds_left == 12, home.RG.tov == 0, replays == 1]

  with three it may not:
    covers: [uses-hold-for-last-shot]
    given: {seconds_left: 36}
    dice: action_pile 60
    never_asks: [hold_for_last_shot]
    run: next_play()

  a shooting foul is the shooter's defender's on 9, and RG's on 10:
    covers: [uses-foul-assignment]
    dice:
      - expert_dice blank 6 10
      - check_die 9
      - check_die 1
      - check_die 1
      - expert_dice blank 6 10
      - check_die 10
      - check_die 1
      - check_die 1
    run:
      - roll_shot(home.C, inside)
      - expect away.C.pf == 1
      - roll_shot(home.C, inside)
    expect: [away.RG.pf == 1]

  Help fouls are counted down from 19, and what is left is the shooter's defender's:
    given: {away.C.Help_fouls: 5, away.LF.Help_fouls: 0}
    dice: check_die 15, check_die 14, check_die 8
    run:
      - let foulers = (roll foul_assignment(home.LF), roll foul_assignment(home.LF), roll foul_assignment(home.LF))
      - expect foulers[1] is away.C and foulers[2] is away.RF and foulers[3] is away.LF

  the split is counted off for a turnover, and what is left is the handler's:
    given: {home.RF.Turnovers: 7}
    dice: action_pile 60, action_pile 59
    run:
      - read_action(flip_card())
      - expect home.RF.tov == 1
      - flip_card()
      - face_defense(stolen)
    expect: [home.RG.tov == 1]

  a Crash rating takes a Def rebound on a low split:
    given: {home.LF.Rebound: Off 20 | Def 8 | Crash 2}
    dice: action_pile 11, action_pile 12, check_die 1
    run:
      - flip_card()
      - rebound(field_goal)
      - flip_card()
      - rebound(field_goal)
    expect: [home.LF.orb == 1, away.RF.drb == 1]

  a fouled three is three free throws:
    covers: [uses-three-point-fouls]
    dice: expert_dice blank 2 10, check_die 1, check_die 15, check_die 16, check_die 1
    run: roll_shot(home.RG, three)
    expect: [home.RG.fta == 3, home.RG.ft == 2]

  a period is dealt the whole deck, and part of one its share:
    dice: action_pile 1, action_pile 1
    run:
      - cut_and_deal()
      - expect count(action_pile) == 60
      - seconds_left = 30
      - cut_and_deal()
    expect: [count(action_pile) == 3]

  a low Shooter rating passes up Shot 3+:
    given: {d20: 10}
    dice: action_pile 17, expert_dice blank 4 10
    answers: {choose_receiver: home.RF}
    run: next_play()
    expect: [home.RF.pts == 2]

  the split is counted off for the assist:
    given: {home.LG.Assist: 7, home.RF.Assist: 1}
    dice: action_pile 8, expert_dice blank 4 10
    run:
      - last_discard = draw action_pile
      - roll_shot(home.RG, outside)
    expect: [home.RF.ast == 1]

  a defensive rebound goes left to the first rating that is high enough:
    given: {away.RF.Rebound: Off 8 | Def 9}
    dice: check_die 9
    run: read_rebound(rebound_section(defender, C))
    expect: [away.RF.drb == 1]

  a contested rebound between equals is the attacker's on 8:
    dice: check_die 8, check_die 9
    run:
      - repeat 2 times: read_rebound(rebound_section(contest, C))
    expect: [home.C.orb == 1, away.C.drb == 1]

  on neutral ground the visitors read the same section as the home team:
    neutral: true
    given: {offense: away, d20: 10}
    dice: action_pile 59, expert_dice blank 4 10
    run: next_play()
    expect: [away.score == 2]

  a college half is 100 cards:
    with: [college]
    expect: [cards_left == 100, foul_limit == 5]

  a WNBA quarter is 50 cards:
    with: [wnba]
    expect: [cards_left == 50]
