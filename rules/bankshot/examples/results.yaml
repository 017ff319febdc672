format: 1
with: exact-count
examples:
  a Basket with no 3P range is a two, and needs no 2d6:
    covers: [basket-two-or-three]
    given: {attacker: home.C, home.C.OFFENSE: {00-99: Basket}}
    dice: d100 50
    run: resolve_play(offense_section)
    expect: [home.C.pts == 2, gained_by is score]
  a 12 marked %37 is a three on 37, and a two on 38:
    covers: [three-point-percent]
    given: {attacker: home.C, home.C.OFFENSE: {00-99: "Basket (3P: 12%37)"}}
    dice: d100 50, 2d6 12, d100 37, d100 50, 2d6 12, d100 38, d100 50, 2d6 11
    run:
      - resolve_play(offense_section)
      - expect home.score == 3
      - resolve_play(offense_section)
      - resolve_play(offense_section)
    expect: [home.score == 7]
  the % number may be read from a Fast Break card:
    covers: [three-point-percent-by-card]
    with: percent-by-card
    given: {attacker: home.C, home.C.OFFENSE: {00-99: "Basket (3P: 2%37, 9-11)"}}
    dice:
      - d100 50, 2d6 2
      - fast_break_pile 38   # Dice: 37, 4-2
    run: resolve_play(offense_section)
    expect: [home.score == 3]
  on a DEFENSE Basket or Missed, the attacker's matching row says whether it was a three:
    covers: [defense-shot-type]
    given: {attacker: home.C, defender: away.C}
    dice: d100 95, 2d6 8, d100 95, 2d6 9, d100 20, 2d6 8
    run: [resolve_play(defense_section), resolve_play(defense_section), resolve_play(defense_section)]
    expect: [home.C.pts == 5, home.C.fg3a == 2]
  with no line, every shot is a two:
    with: no-threes
    given: {attacker: home.C, defender: away.C}
    dice: d100 95, d100 50, d100 0, 2d6 3, d100 0
    run: [resolve_play(offense_section), resolve_play(offense_section)]
    expect: [home.C.pts == 5, home.C.fg3a == 0]
  the assist range is that of the section read:
    covers: [basket-assisted]
    given: {attacker: home.C, defender: away.C}
    dice:
      - d100 83, 2d6 2
      - clock 40             # Assisted by: G1 or G2
      - d100 84, 2d6 2, d100 90, 2d6 2
      - clock 88             # Assisted by: G1 or G2
      - d100 91, 2d6 2
    run:
      - resolve_play(defense_section)
      - resolve_play(defense_section)
      - resolve_play(offense_section)
      - resolve_play(offense_section)
    expect: [home.C.fg == 4, home.G1.ast == 2]
  the second player assists when the first scored:
    covers: [assisted-by-second]
    given: {attacker: home.G1}
    dice:
      - 2d6 2
      - clock 28             # Assisted by: G1 or F2
    run: basket_result(true)
    expect: [home.F2.ast == 1]
  or when the first is rated under the number in brackets:
    covers: [assisted-by-second]
    given: {attacker: home.C}
    dice:
      - 2d6 2
      - clock 86             # Assisted by: G2 (12) or G1
      - 2d6 2
      - clock 2              # Assisted by: F2 (12) or G1
    run: [basket_result(true), expect home.G2.ast == 1, basket_result(true)]
    expect: [home.G1.ast == 1, home.F2.ast == 0]
  HIGH is the best Assist rating but the scorer's:
    covers: [assisted-by-high]
    given: {attacker: home.G1, home.C.assist_rating: 13}
    dice:
      - 2d6 2
      - clock 10             # Assisted by: HIGH or G2
    run: basket_result(true)
    expect: [home.C.ast == 1]
  a tie for HIGH goes to the player further left on the board:
    given: {attacker: home.G1, home.C.assist_rating: 20, home.F2.assist_rating: 20}
    dice:
      - 2d6 2
      - clock 10             # Assisted by: HIGH or G2
    run: basket_result(true)
    expect: [home.C.ast == 1]
  an Assist is a sure basket, by the scorer's own 3P range:
    covers: [assist-result, assist-shot-type]
    given: {attacker: home.G1, home.C.OFFENSE: {00-99: "Basket (3P: 2)"}}
    dice:
      - d100 70
      - clock 7              # Scorer on Assist: C
      - 2d6 2, d100 70
      - clock 12             # Scorer on Assist: C
      - 2d6 9
    run: [resolve_play(offense_section), expect home.C.pts == 3, resolve_play(offense_section)]
    expect: [home.G1.ast == 2, home.C.pts == 5, count(clock) == 40]
  if the card names the passer, the best of the other four scores:
    covers: [assist-scorer-is-passer]
    given: {attacker: home.G2}
    dice:
      - clock 14             # Scorer on Assist: G2
      - 2d6 2
    run: assist_result()
    expect: [home.F2.pts == 2]
  High is the best scoring rating:
    covers: [assist-scorer-high]
    given: {attacker: home.G1}
    dice:
      - clock 3              # Scorer on Assist: High or C
      - 2d6 2
    run: assist_result()
    expect: [home.G2.pts == 2]
  and on a tie it is the position after it:
    covers: [assist-scorer-high]
    given: {attacker: home.G1, home.F2.scoring: 22}
    dice:
      - clock 3              # Scorer on Assist: High or C
      - 2d6 2
    run: assist_result()
    expect: [home.C.pts == 2]
  with free choice, the coach picks the scorer on High:
    covers: [assist-scorer-choice]
    with: free-choice
    given: {attacker: home.G1}
    answers: {pick_player: [home.F1]}
    dice:
      - clock 3              # Scorer on Assist: High or C
      - 2d6 2
      - clock 7              # Scorer on Assist: C
      - 2d6 2
    run: [assist_result(), assist_result()]
    expect: [home.F1.pts == 2, home.C.pts == 2]
  a miss is a three on 8 to 11, and waits for a rebound:
    covers: [missed-shot]
    given: {attacker: home.G1}
    dice: d100 7, 2d6 7, d100 48, 2d6 8
    run: [resolve_play(offense_section), expect home.G1.fg3a == 0, resolve_play(offense_section)]
    expect: [home.G1.fga == 2, home.G1.fg3a == 1, loose_ball is field_goal]

  the fourth team foul gives only the ball, and the fifth two shots:
    covers: [foul-non-shooting, foul-penalty-nba]
    given: {attacker: home.G1, defender: away.G1, away.team_fouls: 3, gained_by: jump}
    dice: d100 6, d100 6, d100 0, d100 0
    run:
      - resolve_play(offense_section)
      - expect away.G1.pf == 1 and home.G1.fta == 0 and gained_by is jump
      - resolve_play(offense_section)
    expect: [home.G1.ft == 2]
  in college the seventh is a one-and-one:
    covers: [foul-penalty-variant]
    with: college
    given: {attacker: home.G1, defender: away.G1, away.team_fouls: 5}
    dice: d100 99
    run: [foul_result(), expect home.G1.fta == 0, foul_result()]
    expect: [home.G1.fta == 1, loose_ball is free_throw]
  in women's college there is no late penalty, and the fifth foul puts a player out:
    with: womens-college
    given: {attacker: home.G1, defender: away.G1, away.G1.pf: 4, seconds_left: 60, away.late_fouls: 1}
    run: foul_result()
    expect: [home.G1.fta == 0, "away.roster[1].out"]
  an Off Foul costs the attacker a foul and the ball, and his team no foul:
    covers: [offensive-foul]
    given: {attacker: home.G1, defender: away.G1}
    dice: d100 58, 2d6 6
    run: resolve_play(offense_section)
    expect: [home.G1.pf == 1, home.G1.tov == 1, home.team_fouls == 0]
  outside Off Foul, the defender's Steal range takes an OFFENSE Turnover, with no break:
    covers: [steal-offense-card, turnover]
    given: {attacker: home.G1, defender: away.C, away.C.DEFENSE: {00-99: "Turnover (Steal: 4)"}}
    dice: d100 68, 2d6 7, d100 68, 2d6 4
    run: [resolve_play(offense_section), expect away.C.stl == 0, resolve_play(offense_section)]
    expect: [away.C.stl == 1, home.G1.tov == 2, home.G1.pf == 0, not break_offered]
  a defender two inches shorter gets his block:
    covers: [block, block-height]
    given: {attacker: home.F2, defender: away.G2}
    dice: d100 60
    run: resolve_play(defense_section)
    expect: [away.G2.blk == 1, home.F2.fga == 1, home.F2.fg3a == 0, loose_ball is field_goal]
  one three inches shorter only forces the miss:
    covers: [block-height]
    given: {attacker: home.G2, defender: away.G1}
    dice: d100 60
    run: resolve_play(defense_section)
    expect: [away.G1.blk == 0, home.G2.fga == 1, loose_ball is field_goal]
  a block rebounded by the blocker is out of bounds:
    covers: [block-out-of-bounds]
    dice:
      - clock 22             # C vs *DEFENDER*
      - d100 60
      - clock 67             # Rebound: Defense C (FB)
      - clock 6              # C vs defender
      - d100 20, 2d6 2
      - clock 2              # Rebound: Defense C
    run: possession()
    expect: [home.stand_in.orb == 1, away.C.drb == 1, home.C.fga == 2, not break_offered]
  Pass to moves the ball, and the defender with it:
    covers: [pass-to, pass-to-defender]
    given: {home.C.OFFENSE: {00-99: "Pass to G1 (2-6), F2 (7-12)"}}
    dice:
      - clock 6              # C vs defender
      - d100 50, 2d6 7, d100 0
    run: next_play()
    expect: [attacker is home.F2, away.F2.pf == 1, count(clock) == 41]
  a fourth Pass to in one play is only rolled again:
    given:
      attacker: home.C
      home.C.OFFENSE: {00-49: Foul, 50-99: "Pass to G1 (2-12)"}
      home.G1.OFFENSE: {00-49: Foul, 50-99: "Pass to C (2-12)"}
    dice: d100 50, 2d6 7, d100 50, 2d6 7, d100 50, 2d6 7, d100 50, d100 0
    run: resolve_play(offense_section)
    expect: [attacker is home.G1]
  a named defender does not follow a pass:
    covers: [pass-to, pass-to-defender]
    given: {home.C.OFFENSE: {00-99: "Pass to G1 (2-6), F2 (7-12)"}}
    dice:
      - clock 5              # C vs f1
      - d100 50, 2d6 6, d100 0
    run: next_play()
    expect: [attacker is home.G1, away.F1.pf == 1]

  a free throw is good beside a G, and missed beside a blank:
    covers: [free-throw-lookup, free-throw-entry]
    dice: d100 68, d100 79
    run: [shoot_free_throw(home.C), expect home.C.ft == 1, shoot_free_throw(home.C)]
    expect: [home.C.ft == 1, home.C.fta == 2]
  beside 7-12 it takes the 2d6:
    covers: [free-throw-entry]
    dice: d100 69, 2d6 7, d100 78, 2d6 6
    run: [shoot_free_throw(home.C), expect home.C.ft == 1, shoot_free_throw(home.C)]
    expect: [home.C.ft == 1]
  only the last free throw is rebounded:
    covers: [free-throw-rebound, rebound-draw]
    dice:
      - clock 6              # C vs defender
      - d100 50, d100 99, 2d6 7, d100 99, d100 99
      - clock 12             # Rebound: Defense F1
    run: possession()
    expect: [home.C.fta == 2, away.F1.drb == 1, count(clock) == 40]

  with free choice, the coach may give the assist to any teammate:
    covers: [selector-free-choice]
    with: free-choice
    given: {attacker: home.C}
    answers: {pick_passer: home.F1}
    dice:
      - 2d6 2
      - clock 40             # Assisted by: G1 or G2
    run: basket_result(true)
    expect: [home.F1.ast == 1, home.G1.ast == 0]

  in college the ninth team foul is still a one-and-one, and the tenth is two shots:
    covers: [foul-penalty-variant]
    with: college
    given: {attacker: home.G1, defender: away.G1, away.team_fouls: 8}
    dice: d100 99, d100 99, d100 0
    run: [foul_result(), expect home.G1.fta == 1, foul_result()]
    expect: [home.G1.fta == 3, home.G1.ft == 1]

  in college a player's fifth foul is his last:
    with: college
    given: {period: 2, attacker: home.G1, defender: away.G1, away.G1.pf: 3}
    run: [foul_result(), "expect not away.roster[1].out", foul_result()]
    expect: ["away.roster[1].out"]

  the shot that a short defender spoils is a two:
    covers: [block-height]
    given: {attacker: home.C, defender: away.G1}
    dice: d100 56
    run: resolve_play(defense_section)
    expect: [home.C.fga == 1, home.C.fg3a == 0, away.G1.blk == 0]

  the table is told of a Pass to:
    covers: [pass-to]
    given: {attacker: home.C, defender: away.C, home.C.OFFENSE: {00-99: "Pass to G1 (2-12)"}}
    dice: d100 50, 2d6 7, d100 0
    run: resolve_play(offense_section)
    says: [Sample Center gives it up to Sample Point Guard]

  Assist, an FT entry, a 3P range and Off Foul each mark a row as one for OFFENSE alone:
    given:
      home.C.OFFENSE:
        00-19: Assist
        20-39: G Foul
        40-59: "Missed (3P: 8-11)"
        60-79: "Turnover (Off Foul: 6)"
        80-99: Basket
    run:
      - for n in (0, 20, 40, 60): expect belongs_on_offense(home.C.OFFENSE[n])
      - expect not belongs_on_offense(home.C.OFFENSE[80])

  an assist range of 79-90 fits a Basket row that starts at 79, and not one that starts at 80:
    expect:
      - assists_stay_in_their_row(home.C.OFFENSE)
      - not assists_stay_in_their_row(reassigned(home.C.OFFENSE, 79, home.C.OFFENSE[78]))

  a house rule sees an altered shot, a missed put-back and a missed layup as 2 points each:
    rules:
      state: {points_missed: {per: game}}
      reactions: {count_misses: {on: shot_missed, do: points_missed += points}}
    given: {attacker: home.C, defender: away.G1}
    dice: 2d6 8
    run: [block_result(), "put_back(home.C, 2-7)", "finish_break(two_missed, home.C)"]
    expect: points_missed == 2 + 2 + 2

  when the card names the passer as scorer, a die settles a tie for the highest scoring rating:
    given: {attacker: home.C, home.F2.scoring: 22}
    dice:
      - clock 12             # Scorer on Assist: C
      - d6 4, 2d6 2
    run: assist_result()
    expect: [home.F2.pts == 2, home.C.ast == 1]

  a Pass to that names the player himself is no pass:
    covers: [pass-to]
    given: {attacker: home.C, home.C.OFFENSE: {00-49: Foul, 50-99: "Pass to C (2-12)"}}
    dice: d100 50, 2d6 7, d100 0
    run: resolve_play(offense_section)
    never_says: gives it up

  with no three-point line, Pressure shooting's 3PG is a two:
    with: no-threes
    given: {attacker: home.G1}
    dice: d100 8
    run: pressure_shot()
    expect: home.G1.pts == 2
