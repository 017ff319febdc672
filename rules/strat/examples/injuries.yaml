format: 1
about: Injuries.

examples:
  X-12 goes to the Injury Chart, and the shot is finished:
    covers: [injury-trigger]
    dice: expert_dice X 12 10, check_die 3, check_die 17, games_missed 2
    run: roll_shot(home.RG, outside)
    expect: [home.RF.hurt, home.RF.games_to_miss == 2, home.RG.fga == 1]

  the chart may hurt nobody:
    covers: [injury-trigger]
    dice: expert_dice X 12 10, check_die 6
    run: roll_shot(home.RG, outside)
    expect: [home.hurt_player is none]

  X-11 and D-12 hurt nobody:
    covers: [injury-trigger]
    dice: expert_dice X 11 10, expert_dice D 12 10
    run:
      - roll_shot(home.RG, outside)
      - roll_shot(home.RG, outside)
    expect: [home.RG.fga == 2]

  a hurt player stays on until his team has the ball and takes a timeout:
    covers: [injury-out-of-play]
    given: {d20: 10, offense: away, home.short_timeouts: 0}
    dice: check_die 11, action_pile 60, action_pile 3, ...
    run:
      - injure(home.RF)
      - home.next_review = 0
      - next_play()
      - expect home.roster[3].playing
      - offense = home
      - next_play()
    expect:
      - not home.roster[3].playing
      - home.roster[3].out
      - home.timeouts == 5

  with no timeout left he comes off free:
    covers: [injury-out-of-play]
    given: {home.timeouts: 0, home.short_timeouts: 0, d20: 10}
    dice: check_die 11, action_pile 60
    run:
      - injure(home.RF)
      - next_play()
    expect:
      - not home.roster[3].playing
      - home.timeouts == 0

  a player hurt for the period may return in the next:
    dice: check_die 10, action_pile 3
    run:
      - injure(home.RF)
      - help_off(home)
      - expect home.roster[3].out
      - period = 2
      - announce period_started
    expect: not home.roster[3].out

  a hurt man's Defense column is a basket:
    covers: [injury-defense-reading]
    given: {away.hurt_player: away.RG, d20: 10}
    dice: action_pile 38, check_die 1
    run: next_play()
    expect: [home.score == 2, away.RG.stl == 0]

  a hurt man's X column is a basket, with no assist:
    covers: [injury-x-column]
    given: {away.hurt_player: away.RG, home.LG.Assist: 20}
    dice: expert_dice X 8 10
    run: roll_shot(home.RG, outside)
    expect: [home.score == 2, home.LG.ast == 0]

  his teammate's X column is read as usual:
    covers: [injury-x-column]
    given: {away.hurt_player: away.LG}
    dice: expert_dice X 8 10
    run: roll_shot(home.RG, outside)
    expect: [home.score == 0, loose_ball is field_goal]

  a hurt defender's rebound goes to his opposite number:
    covers: [injury-rebound]
    given: {away.hurt_player: away.LF}
    run: read_rebound(rebound_section(defender, LF))
    expect: [home.LF.orb == 1]

  a hurt attacker loses a contested rebound:
    covers: [injury-rebound]
    given: {home.hurt_player: home.LF}
    run: read_rebound(rebound_section(contest, LF))
    expect: [away.LF.drb == 1]

  two hurt rebounders leave it to the defending team:
    covers: [injury-rebound]
    given: {home.hurt_player: home.LF, away.hurt_player: away.LF}
    run: read_rebound(rebound_section(contest, LF))
    expect: [away.stand_in.drb == 1]
