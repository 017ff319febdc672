format: 1
with: exact-count
examples:
  a Stall throws a card away, and an Off Foul becomes a shot-clock violation:
    covers: [stall, stall-shot-clock]
    given: {period: 3}
    answers: {choose_offense: stall}
    dice:
      - clock 1              # any card
      - clock 7              # G1 vs defender
      - d100 60, 2d6 6
    run: possession()
    says: [shot-clock violation]
    expect: [count(clock) == 40, home.G1.pf == 0, home.stand_in.tov == 1]
  a Stall is for the second half, and the coach uses it from 15 ahead in the fourth:
    covers: [stall-window]
    given: {period: 2, home.score: 15}
    run:
      - expect not may_stall
      - period = 3
      - expect may_stall and usual_offense(home) is normal
      - period = 4
      - expect usual_offense(home) is stall and usual_offense(away) is pressure_shooting
      - away.score = 1
    expect: [usual_offense(home) is normal, usual_offense(away) is normal]
  a Stall that throws away the last card ends the period, with no heave:
    given: {period: 3, seconds_left: 8, home.G1.heave: yes}
    answers: {choose_offense: stall}
    dice:
      - clock 1              # any card
    run: period()
    expect: [home.G1.fga == 0]
  Pressure shooting costs no time, and an Assist becomes a shot:
    covers: [pressure-shooting, pressure-shooting-assist]
    given: {period: 4, away.score: 15}
    dice:
      - unused 7             # G1 vs defender
      - d100 70, d100 8
    run: possession()
    expect: [home.G1.pts == 3, home.G1.ast == 0, seconds_left == 720]
  the other three columns under Pressure shooting:
    covers: [pressure-shooting-assist]
    given: {attacker: home.G1, home.offense_plan: pressure_shooting}
    dice: d100 9, d100 59, d100 60
    run: [assist_result(), assist_result(), assist_result()]
    expect: [home.G1.pts == 2, home.G1.fga == 3, home.G1.fg3a == 1]
  an Intentional foul against a Stall takes one card:
    covers: [intentional-foul-vs-stall, intentional-foul-result]
    given: {period: 4}
    answers: {choose_offense: stall, choose_defense: intentional_foul}
    dice:
      - clock 7              # G1 vs defender
      - d100 95
    run: [start_possession(), next_play()]
    expect: [count(clock) == 41, away.G1.pf == 1, home.score == 0]
  with no Stall it takes an unused card, and a shooting foul is a plain one:
    covers: [intentional-foul-no-stall, intentional-foul-result]
    given: {away.defense_plan: intentional_foul}
    dice:
      - unused 7             # G1 vs defender
      - d100 50
    run: next_play()
    expect: [seconds_left == 720, away.G1.pf == 1, home.G1.fta == 0]
  a turnover stands, with no foul:
    covers: [intentional-foul-result]
    given: {away.defense_plan: intentional_foul}
    dice:
      - unused 44            # G1 vs *DEFENDER*
      - d100 5, 2d6 7
    run: next_play()
    expect: [away.G1.stl == 1, away.G1.pf == 0]

  one player may play safe, and his DEFENSE is not read:
    covers: [safe-scope, safe-offense-card, safe-turnover-to-basket]
    answers: {play_safe: [true]}
    dice:
      - clock 6              # C vs defender
      - d100 0
      - clock 22             # C vs *DEFENDER*
      - d100 60
      - clock 66             # F1 vs *DEFENDER*
      - d100 60
    run: [next_play(), next_play(), next_play()]
    expect: [home.C.pts == 2, home.C.tov == 0, away.C.blk == 0, away.F1.blk == 1]
  so may a team, and a shooting foul becomes an unassisted basket:
    covers: [safe-scope, safe-foul-block-to-basket, safe-no-assist]
    answers: {choose_defense: playing_safe}
    dice:
      - clock 66             # F1 vs *DEFENDER*
      - d100 50, 2d6 9
    run: possession()
    expect: [home.F1.pts == 3, away.F1.pf == 0, total(p.ast for p in home.roster) == 0]
  a Block would be a basket too:
    covers: [safe-foul-block-to-basket]
    given: {attacker: home.C, defender: away.C, away.defense_plan: playing_safe}
    dice: d100 60, 2d6 2
    run: resolve_play(defense_section)
    expect: [home.C.pts == 2]
  playing safe leaves a Foul, a miss and an Assist alone:
    covers: [safe-unchanged]
    given: {attacker: home.G1, defender: away.G1, away.G1.told_to_play_safe: true}
    answers: {play_safe: true}
    dice:
      - d100 0, d100 20, 2d6 2, d100 70
      - clock 7              # Scorer on Assist: C
      - 2d6 2
    run: [resolve_play(offense_section), resolve_play(offense_section), resolve_play(offense_section)]
    expect: [away.G1.pf == 1, home.G1.fga == 1, home.G1.ast == 1, home.score == 2]
  a player who is playing safe loses every challenge:
    covers: [safe-rebounds]
    given: {away.C.told_to_play_safe: true, home.F1.off_reb: 20, home.F1.told_to_play_safe: true}
    dice:
      - clock 73             # Rebound: High at C
      - clock 58             # Rebound: High at F1
    run: [rebound(field_goal), rebound(field_goal)]
    expect: [home.C.orb == 1, away.F1.drb == 1]
  after three fouls in a quarter, a player must play safe for the rest of the half:
    covers: [safe-forced-pro]
    run:
      - repeat 2 times: charge_team_foul(away.C, home.C, 'Foul')
      - expect not plays_safe(away.C)
      - charge_team_foul(away.C, home.C, 'Foul')
      - period = 2
      - announce period_started
      - expect plays_safe(away.C)
      - period = 3
      - announce period_started
      - charge_team_foul(away.C, home.C, 'Foul')
    expect: [not plays_safe(away.C)]
  in college it takes four in the first half, and lasts the game:
    covers: [safe-forced-college]
    with: college
    run:
      - repeat 3 times: charge_team_foul(away.C, home.C, 'Foul')
      - expect not plays_safe(away.C)
      - charge_team_foul(away.C, home.C, 'Foul')
      - period = 2
      - announce period_started
      - repeat 4 times: charge_team_foul(away.F1, home.C, 'Foul')
    expect: [plays_safe(away.C), not plays_safe(away.F1)]

  against a Press, a marked card gives way to an unused card's Press result:
    covers: [press-trigger]
    answers: {choose_defense: press}
    dice:
      - clock 9              # [Press]
      - unused 4             # Press: Steal by G2
    run: possession()
    expect: [away.G2.stl == 1, count(clock) == 41]
  an unmarked card plays as usual, and so does a marked one with no Press:
    covers: [press-trigger]
    given: {away.defense_plan: press}
    dice:
      - clock 7              # G1 vs defender; no Press mark
      - d100 95, 2d6 2
      - clock 56             # G1 vs defender; [Press]
      - d100 95, 2d6 2
    run: [next_play(), away.defense_plan = normal, next_play()]
    expect: [home.G1.pts == 4]
  a card marked for X fires only for an X:
    covers: [press-only-grade]
    given: {away.press_grade: X, away.defense_plan: press, home.defense_plan: press}
    dice:
      - clock 26             # X: [Press]
      - unused 1             # Press: Fast Break
      - clock 113            # F1 vs defender; X: [Press]
      - d100 95, 2d6 2
    run: [next_play(), expect break_offered, break_offered = false, offense = away, next_play()]
    expect: [away.score == 2]
  a card marked Normal for Z fires for all the others:
    covers: [press-except-grade]
    given: {home.press_grade: Z, away.defense_plan: press, home.defense_plan: press}
    dice:
      - clock 14             # [Press] (Z: Normal)
      - unused 2             # Press: Turnover by G1
      - clock 15             # F2 vs defender; [Press] (Z: Normal)
      - d100 95, 2d6 2
    run: [next_play(), offense = away, next_play()]
    expect: [home.G1.tov == 1, away.score == 2]

  a team has six timeouts, and two in each overtime:
    covers: [timeout-allowance, timeout-overtime]
    given: {period: 4}
    run:
      - expect timeouts_left(home) == 6
      - take_timeout(home)
      - expect timeouts_left(home) == 5
      - period = 5
      - announce period_started
    expect: [timeouts_left(home) == 2, timeouts_left(away) == 2]
  the coach stops a run of 10, and not one of 9:
    covers: [timeout-run]
    given: {away.run: 9}
    run: [dead_ball(), expect home.timeouts == 6, away.run = 10, dead_ball()]
    expect: [home.timeouts == 5]
  only a losing team's timeout adds two cards:
    covers: [timeout-adds-cards]
    run:
      - start_segment()
      - take_timeout(home)
      - home.score = 1
      - take_timeout(home)
      - expect count(clock) == 42
      - take_timeout(away)
    expect: [count(clock) == 44, seconds_left == 720]
  after either team's timeout the offense picks a player, and no card is turned:
    covers: [timeout-set-play]
    answers: {set_play_for: home.F1}
    dice:
      - d100 6
      - clock 7              # G1 vs defender
      - d100 95, 2d6 2
    run: [take_timeout(away), next_play(), expect away.F1.pf == 1 and seconds_left == 720, next_play()]
    expect: [home.G1.pts == 2]
  the automatic coach gives that play to a ball handler, or else to the best scorer:
    covers: [timeout-uncoached]
    given: {home.C.handler: B2}
    dice: d100 0, d100 0
    run: [set_play(), expect attacker is home.C, offense = away, set_play()]
    expect: [attacker is away.G2]
  a timeout after a rebound gives up the break:
    given: {gained_by: rebound, break_offered: true}
    answers: {live_ball_timeout: true}
    run: start_possession()
    expect: [set_play_due, not break_offered, home.timeouts == 5]
  a timeout may follow an offensive rebound, unless a put-back is due:
    answers: {live_ball_timeout: true}
    dice:
      - clock 162            # Rebound: Offense F1
      - clock 42             # Rebound: Offense C (2P: 2-7)
    run: [rebound(field_goal), expect home.timeouts == 5, rebound(field_goal)]
    expect: [home.timeouts == 5]
  a losing coach spreads out his timeouts, and keeps one for the last 15 seconds:
    given:
      period: 4
      seconds_left: 40
      elapsed: 2840
      away.score: 2
      away.timeouts: 0
      home.timeouts: 3
      home.timeout_due: 9999
    run:
      - dead_ball()
      - set_play_due = false
      - spend_time(12)
      - dead_ball()
      - expect home.timeouts == 2
      - spend_time(8)
      - dead_ball()
      - set_play_due = false
      - expect home.timeouts == 1
      - home.last_timeout = 0
      - dead_ball()
      - expect home.timeouts == 1
      - spend_time(5)
      - dead_ball()
    expect: [home.timeouts == 0]

  a Stall does not count on the play after a timeout:
    covers: [timeout-set-play]
    given: {period: 3, home.offense_plan: stall}
    dice: d100 60, 2d6 6
    run: set_play()
    expect: [home.G2.pf == 1, home.stand_in.tov == 0]
  nor on a break that is held up:
    covers: [fb-held-up]
    given: {period: 3, home.offense_plan: stall}
    dice:
      - clock 7              # G1 vs defender
      - d100 60, 2d6 6
    run: [draw_action_card(), held_up()]
    expect: [home.G1.pf == 1, home.stand_in.tov == 0]
  a Stall is announced when it first throws a card away, and not before a break:
    given: {period: 4, home.score: 15}
    dice:
      - clock 1              # any card
    run: [choose_strategies(), expect home.offense_plan is stall and not home.stall_announced, stall()]
    says: [slow it down]
  a team that has drawn level stops fouling, even for a break after the last card:
    given: {period: 4, seconds_left: 0, break_offered: true, away.defense_plan: intentional_foul}
    run: start_possession()
    expect: [away.defense_plan is normal]
  an Intentional foul reads the DEFENSE of a player who is playing safe:
    given: {away.defense_plan: intentional_foul, away.G1.forced_to_play_safe: true}
    dice:
      - unused 44            # G1 vs *DEFENDER*
      - d100 5, 2d6 7
    run: next_play()
    expect: [away.G1.stl == 1]
  the coach benches a player who is forced to play safe, unless the finish is close:
    given: {period: 4, seconds_left: 240, home.score: 12}
    run:
      - warm_up()
      - repeat 3 times: charge_team_foul(away.C, home.C, 'Foul')
      - dead_ball()
    expect: ["away.roster[5].pf == 3", "not away.roster[5].playing"]

  a Stall counts again on the play after that:
    covers: [stall-shot-clock, timeout-set-play]
    given: {period: 3, home.offense_plan: stall}
    answers: {choose_offense: stall}
    dice:
      - d100 0
      - clock 1              # any card
      - clock 7              # G1 vs defender
      - d100 60, 2d6 6
    run: [set_play(), next_play()]
    expect: [home.G1.pf == 0, home.stand_in.tov == 1]

  a Stall that is kept up needs no new announcement, and one that is taken up again does:
    given: {period: 3}
    answers: {choose_offense: [stall, stall, normal, stall]}
    dice:
      - clock 1              # any card
    run:
      - choose_strategies()
      - stall()
      - choose_strategies()
      - expect home.stall_announced
      - repeat 2 times: choose_strategies()
    expect: [not home.stall_announced]

  the table is told of Pressure shooting and of a Press:
    answers: {choose_offense: pressure_shooting, choose_defense: press}
    run: choose_strategies()
    says: [go to the hurry-up, pick up full court]

  with no card left, nobody is asked for a strategy or a timeout:
    given: {seconds_left: 0, gained_by: rebound}
    never_asks: [choose_offense, choose_defense, live_ball_timeout]
    run: start_possession()

  a player who was told to play safe may be let off when the next period starts:
    covers: [safe-scope]
    given: {period: 2, away.C.told_to_play_safe: true, away.F1.told_to_play_safe: true}
    answers: {play_safe: [true, false]}
    run: announce period_started
    expect: [plays_safe(away.F1), not plays_safe(away.C)]

  a player whose third foul of the quarter is his sixth is out, and has no need to play safe:
    covers: [safe-forced-pro]
    given: {period: 4, away.C.pf: 5, away.C.period_fouls: 2}
    run: charge_team_foul(away.C, home.C, 'Foul')
    expect: ["away.roster[5].out", "not away.roster[5].forced_to_play_safe"]

  a team may stop play with its last timeout, and then no more:
    covers: [timeout-allowance]
    given: {gained_by: rebound, home.timeouts: 1}
    answers: {live_ball_timeout: true}
    run: [start_possession(), expect home.timeouts == 0, start_possession()]
    expect: [home.timeouts == 0]

  out of a timeout the defender follows a pass, though the last card named one by position:
    covers: [timeout-set-play, pass-to-defender]
    given: {defender_is_named: true, home.C.OFFENSE: {00-99: "Pass to G1 (2-12)"}}
    answers: {set_play_for: home.C}
    dice: d100 50, 2d6 7, d100 0
    run: set_play()
    expect: [away.G1.pf == 1, away.C.pf == 0]

  a losing team's timeout between segments adds its two cards to the next 42:
    covers: [timeout-adds-cards]
    given: {seconds_left: 360, away.score: 1}
    run: take_timeout(home)
    expect: [count(clock) == 44]

  with one card left, it makes three:
    covers: [timeout-adds-cards]
    given: {seconds_left: 16, away.score: 1}
    dice: clock 1
    run: [draw_action_card(), take_timeout(home)]
    expect: [count(clock) == 3, count(discards) == 1]

  if the unused cards have run short, the discards are shuffled to find the two:
    covers: [timeout-adds-cards]
    given: {away.score: 1}
    run: [start_segment(), move 209 from unused to discards, take_timeout(home)]
    expect: [count(clock) == 44, count(unused) == 208]

  a team that must miss does so out of a timeout too, through the coach's player and with no card:
    given: {home.momentum: misses, home.momentum_left: 2}
    answers: {set_play_for: home.F2}
    dice: d100 95, 2d6 2
    run: [take_timeout(home), next_play()]
    expect: [home.F2.fga == 1, home.score == 0, home.momentum_left == 1, not set_play_due]

  a team that must score does so out of a timeout too:
    given: {home.momentum: scores, home.momentum_left: 1}
    answers: {set_play_for: home.G1}
    dice: d100 60, 2d6 2
    run: [take_timeout(home), next_play()]
    expect: [home.G1.pts == 2, home.momentum_left == 0]

  on a card that is read twice, a Stall leaves an Off Foul as it is:
    given: {period: 4, home.offense_plan: stall}
    dice: clock 7, d100 60, 2d6 6
    run: [draw_for_bottom_section(), next_play()]
    expect: [home.G1.pf == 1, home.G1.tov == 1, home.stand_in.tov == 0]

  an Intentional foul against a Stall leaves an Off Foul as it is:
    covers: [intentional-foul-result]
    given: {period: 3, home.offense_plan: stall, away.defense_plan: intentional_foul}
    dice: clock 7, d100 60, 2d6 6
    run: next_play()
    expect: [home.G1.pf == 1, home.G1.tov == 1, home.stand_in.tov == 0]

  an Intentional foul changes a put-back to a non-shooting foul:
    given: {away.defense_plan: intentional_foul, ball_winner: home.F1, put_back_range: 2-7}
    dice: 2d6 7
    run: next_play()
    expect: [home.score == 0, home.F1.fga == 0, away.F1.pf == 1, put_back_range is none]

  momentum overrides an Intentional foul on a put-back too:
    given:
      away.defense_plan: intentional_foul
      ball_winner: home.F1
      put_back_range: 2-7
      home.momentum: scores
      home.momentum_left: 1
    dice: 2d6 7
    run: next_play()
    expect: [home.F1.pts == 2, away.team_fouls == 0]

  the table is not told of a Press that goes on, or of a change to any other defense:
    given: {away.defense_plan: press}
    run: [change_defense_plan(press), change_defense_plan(normal), change_defense_plan(playing_safe)]
    never_says: full court

  a player who has just fouled out is not asked to play safe:
    given: {away.C.pf: 5}
    never_asks: play_safe
    run: charge_team_foul(away.C, home.C)
    expect: away.roster[5].out

  one who already has to play safe is not told so again:
    given: {away.C.pf: 3, away.C.period_fouls: 3, away.C.forced_to_play_safe: true}
    run: charge_team_foul(away.C, home.C)
    never_says: has to play safe

  a card that was turned before the horn still gives a play, so the coaches pick their plans:
    given: {seconds_left: 0}
    answers: {choose_defense: press}
    dice: unused 1
    run: [turned_card = draw unused, choose_strategies()]
    expect: away.defense_plan is press

  after a whistle there is no second offer of a timeout:
    given: {gained_by: whistle}
    never_asks: live_ball_timeout
    run: start_possession()
