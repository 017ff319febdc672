format: 1
about: Playing safe, additional fouls, and charge or block.

examples:
  two fouls in the first period allow playing safe:
    covers: [safe-declare]
    given: {away.RG.pf: 1}
    answers: {play_safe: true}
    run: common_foul(away.RG, home.RG)
    expect: [away.RG.plays_safe]

  two fouls in the second period do not:
    covers: [safe-declare]
    given: {away.RG.pf: 1, period: 2}
    never_asks: [play_safe]
    run: common_foul(away.RG, home.RG)
    expect: [not away.RG.plays_safe]

  a safe player's F(2) is an unassisted basket:
    covers: [safe-f2-basket]
    given: {away.LG.plays_safe: true, home.C.Assist: 20}
    dice: expert_dice blank 6 10, check_die 12
    run: roll_shot(home.RG, penetration)
    expect: [home.score == 2, away.LG.pf == 0, home.C.ast == 0, home.RG.fg == 1]

  an F(2) assigned to his teammate is a foul:
    covers: [safe-f2-basket]
    given: {away.RG.plays_safe: true}
    dice: expert_dice blank 6 10, check_die 12, check_die 1, check_die 1
    run: roll_shot(home.RG, penetration)
    expect: [away.LG.pf == 1]

  a safe player's X+F(1) is still a foul:
    covers: [safe-f2-basket]
    given: {away.RG.plays_safe: true}
    dice: expert_dice blank 12 10, check_die 1, check_die 1
    run: roll_shot(home.RG, penetration)
    expect: [away.RG.pf == 1, home.score == 3]

  the safe basket counts even when the die calls for a Replay:
    covers: [safe-basket-beats-replay]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true, away.RG.plays_safe: true}
    dice: expert_dice blank 6 20, check_die 1
    run: roll_shot(home.RG, penetration)
    expect: [home.score == 2, home.RG.fta == 0]

  after a 1, RF's defender fouls and LG takes over:
    covers: [extra-foul-control, extra-foul-next-player-left, ex-added-foul]
    given: {d20: 1}
    dice: action_pile 11, action_pile 60
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [away.RF.pf == 1, away.team_fouls == 1, home.LG.tov == 1, seconds_left == 708]

  left of RG is C:
    covers: [extra-foul-next-player-left]
    given: {d20: 1}
    dice: action_pile 60
    run: next_play()
    expect: [away.RG.pf == 1, home.C.tov == 1]

  after a 2 there is no foul:
    covers: [extra-foul-control]
    given: {d20: 2}
    dice: action_pile 60
    run: next_play()
    expect: [away.team_fouls == 0]

  a pass to any player draws no added foul:
    covers: [extra-foul-control]
    given: {d20: 1}
    dice: action_pile 24, action_pile 2
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [away.team_fouls == 0]

  one 1 gives one foul, and the next 1 another:
    covers: [extra-foul-control]
    given: {d20: 1}
    dice: action_pile 60, action_pile 2, expert_dice blank 10 1, action_pile 32
    run:
      - next_play()
      - next_play()
      - expect away.team_fouls == 1
      - next_play()
    expect: [away.team_fouls == 2]

  an added foul in the penalty ends the play at the line:
    covers: [extra-foul-control]
    given: {d20: 1, away.team_fouls: 4}
    dice: check_die 1, check_die 20
    run: next_play()
    expect: [home.RG.fta == 2, loose_ball is free_throw, seconds_left == 720]

  after a 1, a fastbreak shot is an F(2) on the fastbreak defender, safe or not:
    covers: [extra-foul-fastbreak, extra-foul-ignores-safe]
    given: {d20: 1, away.C.plays_safe: true, gained_by: rebound, ball_winner: home.C}
    dice: action_pile 4, check_die 1, check_die 1
    answers: {run_fast_break: true}
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [away.C.pf == 1, home.LF.ft == 2]

  playing safe does not avoid the added F(1):
    covers: [extra-foul-ignores-safe]
    given: {d20: 1, away.RG.plays_safe: true}
    dice: action_pile 60
    run: next_play()
    expect: [away.RG.pf == 1]

  against Normal defense an odd die is a charge:
    covers: [charge-normal-odd, ex-charge-block]
    dice: expert_dice D 9 7
    run: roll_shot(home.RG, penetration)
    expect: [home.RG.pf == 1, home.RG.tov == 1]

  against Normal defense an even die is a block:
    covers: [block-normal-even, ex-charge-block]
    dice: expert_dice D 9 8, check_die 1, check_die 1, check_die 1
    run: roll_shot(home.RG, penetration)
    expect: [away.RG.pf == 1, home.RG.ft == 2]

  against Close defense it is a block on an odd die too:
    covers: [block-close]
    given: {away.defense_card: close}
    dice: expert_dice D 11 7, check_die 1, check_die 1, check_die 1
    run: roll_shot(home.RG, inside)
    expect: [away.RG.pf == 1, home.RG.ft == 2]

  against Sag defense it is a charge on an even die too:
    covers: [charge-sag]
    given: {away.defense_card: sag}
    dice: expert_dice D 9 8
    run: roll_shot(home.RG, inside)
    expect: [home.RG.pf == 1, home.RG.tov == 1]

  on a fastbreak an odd die is a charge, even against Close:
    covers: [charge-block-fastbreak]
    given: {away.defense_card: close}
    dice: expert_dice D 11 7
    run: fastbreak_shot(home.RG)
    expect: [home.RG.pf == 1, home.RG.tov == 1]

  on a fastbreak an even die is a block, even against Sag:
    covers: [charge-block-fastbreak]
    given: {away.defense_card: sag}
    dice: expert_dice D 11 8, check_die 1, check_die 1, check_die 1
    run: fastbreak_shot(home.RG)
    expect: [away.C.pf == 1, home.RG.ft == 2]

  the Foul Assignment Chart names the blocker, safe or not:
    covers: [block-foul-assignment, charge-block-ignores-safe]
    given: {away.LF.plays_safe: true}
    dice: expert_dice D 9 8, check_die 16, check_die 1, check_die 1
    run: roll_shot(home.RG, penetration)
    expect: [away.LF.pf == 1, home.RG.ft == 2]

  playing safe does not avoid a charge:
    covers: [charge-block-ignores-safe]
    given: {home.RG.plays_safe: true}
    dice: expert_dice D 9 7
    run: roll_shot(home.RG, penetration)
    expect: [home.RG.pf == 1, home.RG.tov == 1]

  a 1 that gave a fastbreak foul gives no other:
    covers: [extra-foul-fastbreak]
    given: {d20: 1}
    dice: check_die 1, check_die 1, action_pile 60
    run:
      - fastbreak_shot_for(home.RG)
      - next_play()
    expect: [away.team_fouls == 1, home.RG.tov == 1]

  a coach who sets his lineup may tell a player in foul trouble to play safe:
    covers: [safe-declare]
    given: {away.RG.pf: 2, away.LG.pf: 1}
    answers: {play_safe: true}
    run: set_up(away)
    expect: [away.RG.plays_safe, not away.LG.plays_safe]
    says: Sample Right Guard plays it safe, with 2 fouls.

  the table is not told again of a player who stays safe, or of one who declines:
    covers: [safe-declare]
    given: {away.RG.pf: 2, away.RG.plays_safe: true, away.LG.pf: 2}
    answers: {play_safe: [true, false]}
    run: [offer_safe_play(away.RG), offer_safe_play(away.LG)]
    never_says: plays it safe

  a player who has just fouled out is not asked to play safe:
    covers: [safe-declare]
    given: {away.RG.pf: 5}
    never_asks: [play_safe]
    run: charge_team_foul(away.RG, home.RG)

  an Offensive Foul on an outside shot or a three is never a block:
    covers: [block-close]
    given: {away.defense_card: close, d20: 8}
    expect: [not is_blocking_foul(outside), not is_blocking_foul(three), is_blocking_foul(inside)]
