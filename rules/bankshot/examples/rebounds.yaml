format: 1
with: exact-count
examples:
  a miss turns a card for the rebound, and another for the next play:
    covers: [rebound-draw, rebound-next-play]
    dice:
      - clock 7              # G1 vs defender
      - d100 20, 2d6 2
      - clock 162            # Rebound: Offense F1
      - clock 2              # G2 vs defender
      - d100 95, 2d6 2
    run: possession()
    expect: [home.F1.orb == 1, home.G2.pts == 2, count(clock) == 39]
  HIGH is the best rating at that end of the floor:
    given: {home.G2.off_reb: 7, away.F2.def_reb: 10}
    dice:
      - clock 39             # Rebound: Offense HIGH
      - clock 32             # Rebound: Defense HIGH
    run: [rebound(field_goal), rebound(field_goal)]
    expect: [home.G2.orb == 1, away.F2.drb == 1]
  a tie for HIGH goes to F1 before C:
    given: {away.F1.def_reb: 9, away.C.def_reb: 9}
    dice:
      - clock 32             # Rebound: Defense HIGH
    run: rebound(field_goal)
    expect: [away.F1.drb == 1]
  only a rebound marked (FB) offers a break:
    covers: [rebound-fast-break]
    dice:
      - clock 27             # Rebound: Defense G1
      - clock 7              # Rebound: Defense G1 (FB)
    run: [rebound(field_goal), expect not break_offered, rebound(field_goal)]
    expect: [break_offered]
  a put-back of 2-7 misses on 8, is rebounded again, and is good on 7:
    covers: [putback, putback-miss]
    dice:
      - clock 7              # G1 vs defender
      - d100 20, 2d6 2
      - clock 42             # Rebound: Offense C (2P: 2-7)
      - 2d6 8
      - clock 15             # Rebound: Offense F1 (2P: 2-7)
      - 2d6 7
    run: possession()
    expect: [home.C.fga == 1, home.C.fg == 0, home.F1.pts == 2, count(clock) == 39]
  High at sets Off Reb against Def Reb, and the defense wins a tie:
    covers: [rebound-challenge]
    given: {home.C.off_reb: 10, home.F1.off_reb: 7}
    dice:
      - clock 73             # Rebound: High at C
      - clock 58             # Rebound: High at F1
    run: [rebound(field_goal), rebound(field_goal)]
    expect: [home.C.orb == 1, away.F1.drb == 1]
  a d6 added to 6 beats 9 on a 4, and not on a 3:
    covers: [rebound-modifier]
    dice:
      - clock 5              # Rebound: High at C (Offense +d6)
      - d6 4
      - clock 226            # Rebound: High at C (Offense +d6)
      - d6 3
    run: [rebound(field_goal), expect home.C.orb == 1, rebound(field_goal)]
    expect: [away.C.drb == 1]
  a card may add 10 to either player:
    covers: [rebound-modifier]
    given: {home.C.off_reb: 0, home.F2.off_reb: 15}
    dice:
      - clock 16             # Rebound: High at C (Offense +10)
      - clock 188            # Rebound: High at F2 (Defense +10)
    run: [rebound(field_goal), rebound(field_goal)]
    expect: [home.C.orb == 1, away.F2.drb == 1]
  the next card names a loose-ball fouler, and then starts the next play:
    covers: [loose-ball-foul, bottom-card-reuse]
    dice:
      - clock 34             # Rebound: Loose ball foul on Defense
      - clock 46             # G2 vs defender; Loose ball foul: F1
      - d100 95, 2d6 2
    run: [rebound(field_goal), next_play()]
    expect: [away.F1.pf == 1, away.team_fouls == 1, home.stand_in.orb == 1, home.G2.pts == 2, count(clock) == 40]
  a loose-ball foul on the offense loses the ball:
    covers: [loose-ball-foul]
    given: {gained_by: jump}
    dice:
      - clock 30             # Rebound: Loose ball foul on Offense
      - clock 2              # Loose ball foul: C
    run: rebound(field_goal)
    expect: [home.C.pf == 1, away.stand_in.drb == 1, gained_by is whistle]
  a miss on the last card is not rebounded:
    given: {seconds_left: 8}
    dice:
      - clock 7              # G1 vs defender
      - d100 20, 2d6 2
    run: period()
    says: [End of the first quarter]

  a missed put-back is a missed two, and a plain rebound after it brings no second one:
    covers: [putback, putback-miss]
    dice:
      - clock 7              # G1 vs defender
      - d100 20, 2d6 2
      - clock 42             # Rebound: Offense C (2P: 2-7)
      - 2d6 8
      - clock 162            # Rebound: Offense F1
      - clock 2              # G2 vs defender
      - d100 95, 2d6 2
    run: possession()
    expect: [home.C.fga == 1, home.C.fg3a == 0, home.F1.fga == 0, home.G2.pts == 2]

  a ball out of bounds to the defense is dead, so a timeout may be called:
    answers: {call_timeout: [false, true]}
    run: out_of_bounds_to(away)
    says: [out of bounds, "Timeout, SAM"]
    expect: [away.stand_in.drb == 1, away.timeouts == 5]

  once a loose-ball foul has followed his block, the blocker may rebound the free throw:
    covers: [block-out-of-bounds, loose-ball-foul]
    given: {away.team_fouls: 4}
    dice:
      - clock 22             # C vs *DEFENDER*
      - d100 60
      - clock 34             # Rebound: Loose ball foul on Defense
      - clock 46             # Loose ball foul: F1
      - d100 0, d100 99
      - clock 2              # Rebound: Defense C
    run: possession()
    expect: [away.C.blk == 1, home.F1.fta == 2, away.C.drb == 1]
