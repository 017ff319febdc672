format: 1
with: exact-count
examples:
  a +? play is resolved first, and the reading falls on its own defender:
    covers: [rare-trigger, rare-default-players, technical-free-throw, technical-possession]
    answers: {technical_shooter: home.G2}
    dice:
      - clock 201            # F1 +? vs defender
      - d100 95, 2d6 2
      - fast_break_pile 53   # ? Reading: Defense technical
      - d100 99
    run:
      - possession()
      - expect home.F1.pts == 2 and gained_by is score
      - offense = away
      - possession()
    expect: [away.F1.technicals == 1, away.F1.pf == 0, home.G2.fta == 1, loose_ball is none, gained_by is whistle]
  the reading comes before the rebound, which a technical turns into a team rebound:
    covers: [rare-trigger, technical-possession]
    dice:
      - clock 201            # F1 +? vs defender
      - d100 20, 2d6 2
      - fast_break_pile 77   # ? Reading: Offense technical
      - d100 0
    run: possession()
    expect: [home.F1.technicals == 1, away.G1.ft == 1, away.stand_in.drb == 1, count(clock) == 41]
  a harmless reading leaves the rebound to the next card:
    dice:
      - clock 201            # F1 +? vs defender
      - d100 20, 2d6 2
      - fast_break_pile 1    # ? Reading: Play on
      - clock 2              # Rebound: Defense C
    run: possession()
    expect: [away.C.drb == 1]
  two baskets of momentum each turn a card, and the third play is rolled:
    covers: [rare-momentum]
    given: {rare_play_due: true}
    dice:
      - fast_break_pile 27   # ? Reading: Home scores on next 2
      - clock 6              # C vs defender
      - 2d6 2
      - clock 44             # G1 vs *DEFENDER*
      - 2d6 9
      - clock 2              # G2 vs defender
      - d100 0
    run: [next_play(), next_play(), next_play(), next_play()]
    expect: [home.C.pts == 2, home.G1.pts == 3, home.score == 5, count(clock) == 39]
  momentum may be a miss or a turnover, and only for the team named:
    covers: [rare-momentum]
    given: {offense: away}
    dice:
      - fast_break_pile 68   # ? Reading: Away misses on next 1
      - clock 6              # C vs defender
      - 2d6 2
      - fast_break_pile 51   # ? Reading: Away turns it over on next 1
      - clock 7              # G1 vs defender
    run:
      - rare_play(draw_fast_break_card().rare)
      - next_play()
      - rare_play(draw_fast_break_card().rare)
      - expect home.momentum_left == 0
      - next_play()
    expect: [away.C.fga == 1, away.score == 0, away.G1.tov == 1]
  on neutral ground, Home is whoever had the ball:
    neutral: true
    given: {attacker: away.G1, defender: home.G1, rare_play_due: true}
    dice:
      - fast_break_pile 27   # ? Reading: Home scores on next 2
    run: next_play()
    expect: [away.momentum_left == 2, home.momentum_left == 0]
  a marked technical is called only on a player rated !:
    covers: [technical-trigger]
    given: {attacker: home.G1, defender: away.G1, away.G1.temper: yes}
    dice:
      - fast_break_pile 29   # ? Reading: Offense technical [!]
      - fast_break_pile 28   # ? Reading: Defense technical [!]
      - d100 0
    run: [rare_play(draw_fast_break_card().rare), rare_play(draw_fast_break_card().rare)]
    expect: [home.G1.technicals == 0, away.G1.technicals == 1, home.score == 1]
  a loose-ball foul may carry the mark too:
    covers: [technical-trigger]
    given: {away.C.temper: yes}
    dice:
      - clock 24             # Loose ball foul: F1 [!]
      - clock 2              # Loose ball foul: C
      - clock 56             # Loose ball foul: C [!]
      - d100 0
    run:
      - foul_on_rebound(away)
      - foul_on_rebound(away)
      - expect technical_due is none
      - foul_on_rebound(away)
      - next_play()
    expect: [away.C.technicals == 1, away.C.pf == 2, home.score == 1]
  the better guard at the line shoots a technical:
    covers: [technical-free-throw]
    given: {home.G2.OFFENSE: {00-79: G Basket, 80-99: Missed}, home.C.OFFENSE: {00-99: G Basket}}
    dice: d100 0
    run: technical_foul(away.C)
    expect: [home.G2.ft == 1]
  a second technical ejects a player:
    covers: [technical-ejection]
    dice: d100 0, d100 0
    run: [technical_foul(away.C), expect not away.C.out, technical_foul(away.C)]
    expect: ["away.roster[5].out", "not away.roster[5].playing"]
  a second technical ejects a coach, and with him go strategies and timeouts:
    covers: [technical-ejection, coach-ejected]
    given: {away.defense_plan: press}
    dice: d100 0, d100 0
    answers: {choose_defense: [press]}
    run:
      - coach_technical_foul(away)
      - expect timeouts_left(away) == 6
      - coach_technical_foul(away)
      - choose_strategies()
    expect: [timeouts_left(away) == 0, away.defense_plan is normal]
  a flagrant foul gives two shots and the ball:
    given: {attacker: home.F1, defender: away.C, offense: away, gained_by: score, rare_play_due: true}
    dice:
      - fast_break_pile 13   # ? Reading: Defense flagrant foul
      - d100 0, d100 99
    run: next_play()
    expect: [away.C.pf == 1, home.F1.fta == 2, loose_ball is none, gained_by is whistle]
  a held ball is jumped for:
    given: {rare_play_due: true}
    dice:
      - fast_break_pile 25   # ? Reading: Held ball
      - fast_break_pile 1    # Jump Ball: Away
    run: next_play()
    expect: [home.stand_in.tov == 1]

  the next card says whether a player is hurt:
    covers: [injury-lookup, injury-rest-of-game, rare-default-players]
    given: {attacker: home.F1, defender: away.F1}
    dice:
      - fast_break_pile 18   # ? Reading: Offense injury
      - fast_break_pile 1    # Injury: No injury
      - fast_break_pile 58   # ? Reading: Offense C injury
      - fast_break_pile 12   # Injury: Rem
    run: [rare_play(draw_fast_break_card().rare), rare_play(draw_fast_break_card().rare)]
    says: [Sample Power Forward is slow to get up]
    expect:
      - not home.roster[4].out
      - home.roster[5].out and not home.roster[5].playing and home.roster[5].games_to_miss == 0
  Rem + d6 costs that many more games:
    covers: [injury-d6]
    dice:
      - fast_break_pile 7    # Injury: Rem + d6
      - d6 4
    run: injury_check(home.C)
    expect: ["home.roster[5].out", "home.roster[5].games_to_miss == 4"]
  Rem + inj costs the INJ rating, be it 70 or 0:
    covers: [injury-rating]
    given: {home.C.INJ: 70}
    dice:
      - fast_break_pile 4    # Injury: Rem + inj
      - fast_break_pile 6    # Injury: Rem + inj
    run: [injury_check(home.C), injury_check(away.C)]
    expect: ["home.roster[5].games_to_miss == 70", "away.roster[5].games_to_miss == 0", "away.roster[5].out"]
  a player who still owes games sits this one out:
    given: {home.C.games_to_miss: 4}
    run: warm_up()
    expect:
      - not home.roster[5].appeared and home.roster[5].games_to_miss == 3
      - away.roster[5].started and away.roster[5].games_to_miss == 0

  the coach plans for each player's MP:
    covers: [rest-guide]
    given: {home.G1.minutes: 36, home.G2.minutes: 28}
    run: warm_up()
    expect: [round(home.G1.share * 48) == 36, round(home.G2.share * 48) == 28]
  with strict rest, a player who has reached his MP sits:
    covers: [rest-sit]
    with: strict-rest
    given: {period: 4, seconds_left: 200, home.G1.seconds: 1920, home.G2.seconds: 1919}
    run: dead_ball()
    expect: ["not home.roster[1].playing", "home.roster[1] not in eligible(home)", "home.roster[2] in eligible(home)"]
  in the playoffs an MP of 20 gains 10, and one of 19 does not:
    covers: [rest-playoffs]
    with: playoffs
    given: {home.G1.minutes: 20, home.G2.minutes: 19}
    expect: [usual_minutes(home.G1) == 30, usual_minutes(home.G2) == 19]

  a loose-ball foul's technical is shot once, and then play goes on:
    covers: [technical-trigger]
    given: {away.C.temper: yes}
    dice:
      - clock 56             # G1 vs defender; Loose ball foul: C [!]
      - d100 0
      - d100 95, 2d6 2
    run: [foul_on_rebound(away), next_play(), next_play()]
    expect: [away.C.technicals == 1, home.score == 3]

  a technical on the defense after a miss leaves the offense the ball, with no rebound to draw:
    covers: [technical-possession]
    dice:
      - clock 201            # F1 +? vs defender
      - d100 20, 2d6 2
      - fast_break_pile 53   # ? Reading: Defense technical
      - d100 0
      - clock 7              # G1 vs defender
      - d100 95, 2d6 2
    run: possession()
    expect: [home.stand_in.orb == 1, home.score == 3]

  a technical stops a fast break before it starts:
    covers: [technical-possession]
    given: {break_offered: true}
    never_asks: [run_fast_break]
    dice:
      - d100 0
      - clock 7              # G1 vs defender
      - d100 95, 2d6 2
    run: [technical_foul(away.C), next_play()]
    expect: [home.score == 3]

  momentum that names no number lasts one play:
    covers: [rare-momentum]
    run: rare_play(rare_reading(whose = home_team, event = scores))
    expect: [home.momentum_left == 1]

  the table is told of an ejection, and of how long an injury lasts:
    covers: [technical-ejection, injury-d6]
    given: {away.C.technicals: 1}
    dice:
      - d100 0
      - fast_break_pile 7    # Injury: Rem + d6
      - d6 2
    run: [technical_foul(away.C), injury_check(home.G1)]
    says: [Sample Center is ejected, Sample Point Guard is hurt, 2 more]

  an ejected coach's Stall ends, and nobody plays safe for him:
    covers: [coach-ejected]
    given: {period: 3, away.coach_technicals: 1, away.offense_plan: stall, away.C.told_to_play_safe: true}
    never_asks: [play_safe]
    dice: d100 0
    run: [coach_technical_foul(away), "charge_team_foul(away.G1, home.G1, 'Foul')"]
    expect: [away.offense_plan is normal, not plays_safe(away.C)]

  a coach who has been ejected draws no third technical:
    covers: [technical-ejection]
    given: {away.coach_technicals: 2}
    run: coach_technical_foul(away)
    expect: [away.coach_technicals == 2, home.score == 0]

  with strict rest, the bench is called on at the very second that a player's MP runs out:
    covers: [rest-sit]
    with: strict-rest
    given: {home.next_review: 9999, home.G1.seconds: 1919}
    run:
      - let before = substitute(home)
      - spend_time(1)
      - let after = substitute(home)
      - expect after and not before

  but only if somebody on it has time left, be it one second:
    covers: [rest-sit]
    with: strict-rest
    given: {home.next_review: 9999, home.G1.seconds: 1920}
    run:
      - for p in home.roster where not p.playing: p.seconds = 60 * usual_minutes(p)
      - let before = substitute(home)
      - home.roster[6].seconds -= 1
      - let after = substitute(home)
      - expect after and not before

  once a game is decided at the horn, by a point or more, a reading starts no momentum:
    given: {period: 4, seconds_left: 0, home.score: 1}
    run: start_momentum(home, scores, 2)
    expect: home.momentum_left == 0

  it does with time left, at an earlier horn, or with overtime to come:
    given: {period: 4, seconds_left: 8, home.score: 1}
    run:
      - start_momentum(home, scores, 1)
      - expect home.momentum_left == 1
      - seconds_left = 0
      - period = 3
      - start_momentum(home, scores, 2)
      - expect home.momentum_left == 2
      - period = 4
      - away.score = 1
      - start_momentum(home, scores, 3)
    expect: home.momentum_left == 3

  momentum is not told of once a quarter is over:
    given: {seconds_left: 0}
    run: rare_play(rare_reading(whose = home_team, event = scores))
    never_says: [rhythm, momentum swings]
