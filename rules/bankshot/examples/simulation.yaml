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
