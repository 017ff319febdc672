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

  the teammate on a hurt man's left picks off the pass:
    covers: [injury-out-of-play]
    given: {away.hurt_player: away.RG, d20: 10}
    dice: action_pile 36
    run: next_play()
    expect: [away.RG.stl == 0, away.C.stl == 1, home.RG.tov == 1]

  and the pass to any player:
    covers: [injury-out-of-play]
    given: {away.hurt_player: away.RG, d20: 10}
    dice: action_pile 2
    run: pass_to_any(flip_card())
    expect: [away.RG.stl == 0, away.C.stl == 1]

  he takes the hurt man's shooting foul:
    covers: [injury-out-of-play]
    given: {away.hurt_player: away.LG}
    dice: expert_dice blank 6 10, check_die 12, check_die 1, check_die 1
    run: roll_shot(home.RG, penetration)
    expect: [away.LG.pf == 0, away.RG.pf == 1]

  unless he is playing safe:
    given: {away.hurt_player: away.LG, away.RG.plays_safe: true}
    dice: expert_dice blank 6 10, check_die 12
    run: roll_shot(home.RG, penetration)
    expect: [away.team_fouls == 0, home.RG.fg == 1]

  he takes the hurt man's additional fouls:
    covers: [injury-out-of-play]
    given: {away.hurt_player: away.C, d20: 1}
    dice: check_die 1, check_die 1
    run:
      - take_control(normal_section(C))
      - one_is_spent = false
      - fastbreak_shot_for(home.RG)
    expect: [away.C.pf == 0, away.LF.pf == 2]

  and his intentional foul:
    covers: [injury-out-of-play]
    given: {away.hurt_player: away.RG}
    run: intentional_foul()
    expect: [away.RG.pf == 0, away.C.pf == 1]

  a hurt inside man blocks nobody, and is not shot over:
    given: {away.hurt_player: away.C}
    dice: action_pile 25
    run:
      - last_discard = draw action_pile
      - meet_inside_man(home.C, inside)
      - meet_inside_man(home.RG, penetration)
    expect: [away.C.blk == 0, home.RG.fg == 1]
    says: a shot over Sample Left Forward

  a double-team lapses when the second man is hurt:
    covers: [injury-out-of-play]
    given: {away.double_target: home.RG, away.second_defender: away.LG, away.hurt_player: away.LG}
    expect: not double_teamed(home.RG)

  a player hurt on the shot has no assist on it:
    covers: [injury-out-of-play]
    given: {home.LG.Assist: 20, away.RG.X_columns: 2-12 | none | none | none}
    dice: expert_dice X 12 10, check_die 2, check_die 1
    run: roll_shot(home.RG, outside)
    expect: [home.score == 2, home.LG.ast == 0]

  nobody else is hurt before he is off:
    given: {home.hurt_player: home.C}
    dice: expert_dice X 12 10
    run: roll_shot(home.RG, outside)
    expect: home.C.hurt

  with no cards left, a team with a hurt man cannot run:
    covers: [injury-out-of-play]
    given: {seconds_left: 0, plays_run: 1, gained_by: rebound, ball_winner: home.C}
    dice: action_pile 4
    run:
      - last_discard = draw action_pile
      - expect can_run
      - home.hurt_player = home.LF
    expect: not can_run

  a hurt man's buzzer beater needs a timeout, and his substitute takes it:
    covers: [injury-out-of-play]
    given: {seconds_left: 0, d20: 5, home.short_timeouts: 0}
    dice: check_die 11, expert_dice blank 4 10
    answers: {try_buzzer_beater: true}
    run:
      - injure(home.RG)
      - award_rebound(home.stand_in)
      - next_play()
    expect:
      - home.roster[1].fga == 0
      - home.score == 2
      - home.timeouts == 5

  an injury takes a team's last timeout, and then the team is whole again:
    covers: [injury-out-of-play]
    given: {home.timeouts: 1, home.short_timeouts: 0, d20: 10}
    dice: check_die 11, action_pile 60
    run:
      - injure(home.RF)
      - next_play()
    expect: [home.timeouts == 0, home.hurt_player is none]
    says: will miss the rest of the game.

  the table is told when an injury costs one more game:
    dice: check_die 17, games_missed 1
    run:
      - injure(home.RF)
      - help_off(home)
    says: will miss this game and 1 more.

  at a dead ball only the team with nobody hurt may substitute:
    covers: [injury-out-of-play]
    given: {home.hurt_player: home.RG}
    answers:
      substitute: true
      lineup: ["(away.roster[6], away.LG, away.RF, away.LF, away.C)"]
    run: dead_ball()
    expect:
      - away.roster[6].playing
      - home.roster[1].playing

  a team with no timeout left gets a hurt man off for nothing:
    covers: [injury-out-of-play]
    given: {home.timeouts: 0, home.short_timeouts: 0, d20: 10}
    dice: check_die 11, action_pile 60
    run: [injure(home.RF), next_play()]
    expect: ["not home.roster[3].playing", home.timeouts == 0, home.short_timeouts == 0]

  with no cards left, no timeout is spent on him:
    given: {home.hurt_player: home.RF, seconds_left: 0, d20: 10}
    answers: {try_buzzer_beater: false}
    run: next_play()
    expect: [home.timeouts == 6, home.short_timeouts == 1]

  a Def rebound is read as usual when the attacker at that position is hurt:
    given: {home.hurt_player: home.RF, away.RF.Rebound: Off 8 | Def 2}
    dice: action_pile 6, check_die 8
    run: [last_discard = draw action_pile, rebound(field_goal)]
    expect: away.LG.drb == 1
