format: 1
with: exact-count
examples:
  a coach may turn a break down:
    covers: [fb-choice]
    given: {break_offered: true}
    answers: {run_fast_break: false}
    dice:
      - clock 7              # G1 vs defender
      - d100 95, 2d6 2
    run: possession()
    expect: [home.G1.pts == 2, count(fast_break_discards) == 0]
  the automatic coach runs, with no Action card, and the face-up card gives the assist:
    covers: [fb-uncoached, fb-draw, fb-two-basket]
    given: {offense: away}
    dice:
      - clock 165            # Rebound: Defense G1 (FB); Assisted by: G1 or F2
      - fast_break_pile 24   # Fast Break: F2 2P Basket
    run: [rebound(field_goal), offense = home, possession()]
    expect: [home.F2.pts == 2, home.G1.ast == 1, count(clock) == 41]
  or an unused card gives it:
    covers: [fb-assist-spare]
    with: unused-look-ups
    dice:
      - clock 40             # Assisted by: G1 or G2
      - fast_break_pile 24   # Fast Break: F2 2P Basket
      - unused 71            # Assisted by: C or G1
    run: [draw_action_card(), fast_break()]
    expect: [home.C.ast == 1]
  2P Missed is rebounded, and with no ball handler it falls to the best scorer:
    covers: [fb-two-missed, fb-handler-fallback]
    dice:
      - fast_break_pile 68   # Fast Break: B1 or B2 2P Missed
    run: fast_break()
    expect: [home.G2.fga == 1, home.G2.fg3a == 0, loose_ball is field_goal]
  a Basket checks the 3P range, and has no assist:
    covers: [fb-basket]
    dice:
      - fast_break_pile 95   # Fast Break: G2 Basket
      - 2d6 9
    run: fast_break()
    expect: [home.G2.pts == 3, total(p.ast for p in home.roster) == 0]
  a Missed checks its own 3P range:
    covers: [fb-missed]
    dice:
      - fast_break_pile 1    # Fast Break: G2 Missed
      - 2d6 8
      - fast_break_pile 43   # Fast Break: G2 Missed
      - 2d6 7
    run: [fast_break(), fast_break()]
    expect: [home.G2.fga == 2, home.G2.fg3a == 1, loose_ball is field_goal]
  a Defense Foul keeps the ball, and in the penalty the same position shoots:
    covers: [fb-defense-foul, fb-defense-foul-penalty]
    given: {away.team_fouls: 3, gained_by: rebound}
    dice:
      - fast_break_pile 81   # Fast Break: G1 Defense Foul
      - fast_break_pile 65   # Fast Break: F2 Defense Foul
      - d100 0, d100 0
    run: [fast_break(), expect away.G1.pf == 1 and gained_by is rebound, fast_break()]
    expect: [away.F2.pf == 1, home.F2.ft == 2, home.score == 2]
  on a Foul while Shooting the same position shoots:
    covers: [fb-shooting-foul]
    dice:
      - fast_break_pile 4    # Fast Break: C Foul while Shooting
      - d100 20, 2d6 7, d100 0
    run: fast_break()
    expect: [away.C.pf == 1, home.C.pts == 3]
  Held up plays the face-up card:
    covers: [fb-held-up]
    dice:
      - clock 66             # F1 vs *DEFENDER*
      - fast_break_pile 8    # Fast Break: Held up
      - d100 66, 2d6 2
      - clock 40             # Assisted by: G1 or G2
    run: [draw_action_card(), fast_break()]
    expect: [home.F1.pts == 2, count(clock) == 40]
  B to E holds up a B:
    covers: [fb-grade-gate]
    given: {home.break_offense: A, away.break_defense: -1}
    dice:
      - clock 7              # G1 vs defender
      - fast_break_pile 11   # Fast Break: C 2P Basket (FB B to E: Held up)
      - d100 0
    run: [draw_action_card(), fast_break()]
    expect: [home.score == 0, away.G1.pf == 1]
  and an E:
    covers: [fb-grade-gate]
    given: {home.break_offense: D, away.break_defense: -1}
    dice:
      - clock 7              # G1 vs defender
      - fast_break_pile 11   # Fast Break: C 2P Basket (FB B to E: Held up)
      - d100 0
    run: [draw_action_card(), fast_break()]
    expect: [home.score == 0]
  but not an A:
    covers: [fb-grade-gate, fb-draw]
    given: {away.break_defense: 1}
    dice:
      - clock 7              # G1 vs defender
      - fast_break_pile 11   # Fast Break: C 2P Basket (FB B to E: Held up)
    run: [draw_action_card(), fast_break()]
    expect: [home.score == 2]
  an Offense Foul is no team foul:
    covers: [fb-offense-foul]
    given: {gained_by: rebound}
    dice:
      - fast_break_pile 69   # Fast Break: F1 Offense Foul
    run: fast_break()
    expect: [home.F1.pf == 1, home.F1.tov == 1, home.team_fouls == 0, gained_by is whistle]
  a card turned for the type of a Turnover opens the other team's play:
    covers: [fb-turnover]
    with: turnover-types
    dice:
      - fast_break_pile 40   # Fast Break: G2 Turnover
      - clock 23             # C vs defender; Turnover: bad pass
      - d100 95, 2d6 2
    run: [fast_break(), offense = away, next_play()]
    expect: [home.G2.tov == 1, away.C.pts == 2, count(clock) == 41]

  the Fast Break deck is shuffled when its last card has gone, and no sooner:
    dice: fast_break_pile 1, fast_break_pile 2, fast_break_pile 1
    run:
      - move 98 from fast_break_pile to fast_break_discards
      - repeat 2 times: draw_fast_break_card()
      - expect count(fast_break_pile) == 0
      - draw_fast_break_card()
    expect: [count(fast_break_pile) == 99, count(fast_break_discards) == 1]

  the table hears of the break, and then that it is held up:
    covers: [fb-held-up]
    teams: {home: doncic}
    dice:
      - clock 66             # F1 vs *DEFENDER*
      - fast_break_pile 8    # Fast Break: Held up
      - d100 60
    run: [draw_action_card(), fast_break()]
    says: [DAL, SAM get back in time.]

  a team whose possessions a ? Reading has settled runs no break:
    given: {break_offered: true, home.momentum_left: 1}
    never_asks: run_fast_break
    run: next_play()
    expect: [not break_offered]

  the automatic coach runs no break once he is stalling with a lead:
    given: {period: 4, seconds_left: 91, home.score: 5}
    run:
      - let earlier = run_fast_break(home)
      - seconds_left = 90
      - let behind = run_fast_break(away)
      - let ahead = run_fast_break(home)
      - expect earlier and behind and not ahead
