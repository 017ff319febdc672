format: 1
with: [exact-count, simulation]
examples:
  five reserves fill the boxes, and the eleventh man sits:
    covers: [sim-ten-players, sim-reserve-order]
    run: warm_up()
    expect:
      - home.reserve[G1] is home.roster[6] and home.reserve[C] is home.roster[10]
      - home.reserve[F1] is home.roster[9] and home.reserve[G2] is home.roster[7]
      - home.reserve[F2] is home.roster[8] and not home.roster[11].appeared
  a center cannot be G3, nor a guard C2, but either may be F3:
    covers: [sim-eligibility]
    given: {"home.roster[10].assist_rating": 30, "home.roster[7].def_reb": 20}
    run: warm_up()
    expect:
      - home.reserve[G1] is home.roster[6] and home.reserve[C] is home.roster[10]
      - home.reserve[F1] is home.roster[7]
  a coach may leave boxes empty, and change his reserves between periods:
    covers: [sim-real-game-roster]
    answers:
      change_reserves: [true, false]
      reserve_for: ["away.roster[11]", none, none, none, none]
    given: {period: 2, "away.reserve[G1]": "away.roster[6]", "away.roster[6].backs_up": G1}
    run: announce period_started
    expect: ["away.reserve[G1] is away.roster[11]", count(reserves(away)) == 1]
  a tag hands the play to the reserve, against the reserve in the same box:
    covers: [sim-reserve-tag, sim-defender-box]
    dice:
      - clock 101            # F1 vs *DEFENDER*; (F3)
      - d100 60
    run: [warm_up(), next_play()]
    expect: ["home.roster[9].fga == 1", "away.roster[9].blk == 1"]
  if MP>14 needs 15 minutes:
    covers: [sim-reserve-mp]
    given: {"away.roster[7].minutes": 14}
    dice:
      - clock 68             # G2 vs defender; (G4 if MP>14)
      - d100 0
      - clock 140            # G2 vs defender; (G4 if MP>14)
      - d100 95, 2d6 2
    run: [warm_up(), next_play(), "expect attacker is home.roster[7]", offense = away, next_play()]
    expect: [attacker is away.G2]
  if C1 MP < 30 needs a starter with 29 or fewer:
    covers: [sim-starter-mp]
    given: {home.C.minutes: 29, away.C.minutes: 30}
    dice:
      - clock 6              # C vs defender; (C2 if C1 MP < 30)
      - d100 95, 2d6 2
      - clock 13             # C vs defender; (C2 if C1 MP < 30)
      - d100 95, 2d6 2
    run: [warm_up(), next_play(), offense = away, next_play()]
    expect: ["home.roster[10].pts == 2", away.C.pts == 2]
  a tag for an empty box is ignored:
    covers: [sim-empty-box]
    dice:
      - clock 113            # F1 vs defender; (F3)
      - d100 95, 2d6 2
    run: [warm_up(), "empty_box(home.roster[9])", next_play()]
    expect: [home.F1.pts == 2]
  on G1 or F2, G3 assists C2, and F4 assists G3:
    covers: [sim-assist-shift]
    dice:
      - 2d6 2
      - clock 28             # Assisted by: G1 or F2
      - 2d6 2
      - clock 91             # Assisted by: G1 or F2
    run:
      - warm_up()
      - attacker = home.roster[10]
      - basket_result(true)
      - attacker = home.roster[6]
      - basket_result(true)
    expect: ["home.roster[6].ast == 1", "home.roster[8].ast == 1"]
  HIGH is the best passer among the other reserves:
    covers: [sim-assist-high]
    dice:
      - 2d6 2
      - clock 10             # Assisted by: HIGH or G2
    run: [warm_up(), "attacker = home.roster[6]", basket_result(true)]
    expect: ["home.roster[8].ast == 1"]
  a reserve's miss goes to a reserve, and a starter's to a starter:
    covers: [sim-rebound-shift]
    dice:
      - clock 162            # Rebound: Offense F1
      - clock 32             # Rebound: Defense HIGH
      - clock 21             # Rebound: Defense G2
      - clock 170            # Rebound: Offense F1
    run:
      - warm_up()
      - empty_box(away.roster[7])
      - miss_shot(home.roster[6], 2)
      - rebound(field_goal)
      - rebound(field_goal)
      - rebound(field_goal)
      - miss_shot(home.G1, 2)
      - rebound(field_goal)
    expect: ["home.roster[9].orb == 1", "away.roster[10].drb == 2", home.F1.orb == 1]
  nobody is substituted, and no minutes are written down during play:
    covers: [sim-no-minutes]
    never_asks: [substitute, lineup]
    run: [warm_up(), spend_time(600), dead_ball(), period = 2, open_period()]
    expect: [total(p.seconds for p in home.roster) == 0]
  afterwards 240 minutes are shared out by ticks, and nobody has over 48:
    covers: [sim-minutes-from-usage]
    dice:
      - clock 28             # G2 vs defender; no Reserve
      - d100 0
    run:
      - warm_up()
      - next_play()
      - expect home.G2.ticks == 2 and away.G2.ticks == 2
      - home.G1.ticks = 100
      - elapsed = 2880
      - announce game_ended
    expect:
      - home.G1.seconds == 2880 and home.G2.seconds == 2304 and home.roster[6].seconds == 1152
      - total(p.seconds for p in home.roster) == 14400
  a starter who fouls out is replaced from the box behind him:
    run: [warm_up(), put_out(home.C)]
    expect: ["home.C is home.roster[10]", "home.reserve[C] is none"]

  a starter who must sit leaves the board at a dead ball, and has his box back afterwards:
    rules: {modifiers: {rest: {changes: must_sit, when: "player is home.roster[1] and period == 2", to: true}}}
    run:
      - warm_up()
      - period = 2
      - dead_ball()
      - expect not home.roster[1].playing and not home.roster[1].is_reserve and count(reserves(home)) == 5
      - period = 3
      - dead_ball()
    expect: ["home.roster[1].playing", "home.reserve[G1] is home.roster[6]"]
  a reserve who must sit gives up his box to the eleventh man, until he may play again:
    rules: {modifiers: {rest: {changes: must_sit, when: "player is home.roster[7] and period == 1", to: true}}}
    run:
      - warm_up()
      - expect not home.roster[7].is_reserve and home.roster[11].is_reserve
      - period = 2
      - dead_ball()
    expect: ["home.roster[7].is_reserve"]

  the reserves are named once, before the game, and not asked about at the opening tip:
    covers: [sim-ten-players]
    never_asks: [change_reserves]
    run: [warm_up(), announce period_started]
    says: ["SAM reserves: Sample Reserve Passer"]

  the only reserve who fits C2 goes there, though a guard rebounds better:
    covers: [sim-eligibility]
    given:
      home.roster[7].def_reb: 20
      home.roster[8].position: G
      home.roster[9].position: G
      home.roster[11].position: G
    run: warm_up()
    expect: ["home.reserve[C] is home.roster[10]"]

  a team of six has one reserve, who passes to the starters and rebounds his own miss:
    covers: [sim-real-game-roster, sim-assist-high, sim-rebound-shift]
    dice:
      - 2d6 2
      - clock 10             # Assisted by: HIGH or G2
      - clock 39             # Rebound: Offense HIGH
    run:
      - for n in 7-11: home.roster[n].out = true
      - warm_up()
      - attacker = home.roster[6]
      - basket_result(true)
      - miss_shot(home.roster[6], 2)
      - rebound(field_goal)
    says: ["reserves: Sample Reserve Passer."]
    expect: [home.G1.ast == 1, "home.roster[6].orb == 1"]

  with two reserves, HIGH is the other one:
    covers: [sim-assist-high]
    dice:
      - 2d6 2
      - clock 10             # Assisted by: HIGH or G2
    run:
      - for n in 8-11: home.roster[n].out = true
      - warm_up()
      - attacker = home.roster[6]
      - basket_result(true)
    expect: ["home.roster[7].ast == 1"]

  HIGH is a starter when a starter scores or misses:
    covers: [sim-assist-high, sim-rebound-shift]
    dice:
      - 2d6 2
      - clock 10             # Assisted by: HIGH or G2
      - clock 32             # Rebound: Defense HIGH
    run:
      - warm_up()
      - attacker = home.C
      - basket_result(true)
      - miss_shot(home.C, 2)
      - rebound(field_goal)
    expect: [home.G1.ast == 1, away.C.drb == 1]

  one man on the bench is enough for the coach to be offered a change:
    covers: [sim-real-game-roster]
    answers: {change_reserves: [false, false]}
    run: [warm_up(), period = 2, announce period_started]
    expect: [count(on_the_bench(home)) == 1]

  a reserve who fouls out leaves his box empty:
    covers: [sim-empty-box]
    run: [warm_up(), "put_out(home.roster[9])"]
    expect: ["home.roster[9].out", "home.reserve[F1] is none", count(reserves(home)) == 4]

  with free choice and three reserves, the coach picks one of the other two as passer, and a starter as scorer:
    covers: [selector-free-choice, assist-scorer-choice]
    with: free-choice
    answers: {pick_passer: "home.roster[7]", pick_player: "home.roster[4]"}
    dice:
      - 2d6 2
      - clock 10             # Assisted by: HIGH or G2
      - clock 3              # Scorer on Assist: High or C
      - 2d6 2
    run:
      - for n in 9-11: home.roster[n].out = true
      - warm_up()
      - attacker = home.roster[6]
      - basket_result(true)
      - assist_result()
    expect: ["home.roster[7].ast == 1", "home.roster[4].pts == 2"]

  a reserve's Assist result goes to the starter whom the card names:
    dice:
      - clock 14             # Scorer on Assist: G2
      - 2d6 2
    run: [warm_up(), "attacker = home.roster[6]", assist_result()]
    expect: [home.G2.pts == 2, "home.roster[6].ast == 1"]

  a forward may go in C2 and a guard may not, but anyone may go in F3 or F4:
    expect:
      - fits_box(home.F2, C2) and not fits_box(home.G2, C2)
      - fits_box(home.C, F3) and fits_box(home.G1, F4)

  a game joined for its last quarter shares out 60 minutes, and nobody has over 12:
    covers: [sim-minutes-from-usage]
    given: {period: 4}
    run: [warm_up(), spend_time(720), home.G1.ticks = 100, share_out_minutes(home)]
    expect: [total(p.seconds for p in home.roster) == 60 * 60, home.G1.seconds == 12 * 60]

  a team with no reserves rebounds a reserve's miss with its starters:
    covers: [sim-empty-box]
    given: {reserve_missed: true}
    expect: best_rebounder(away) is away.C
