format: 1
with: exact-count
examples:
  a lower-case defender sends the roll to the attacker's OFFENSE:
    covers: [play-draw, defender-same-slot, read-offense-card]
    dice:
      - clock 17             # F1 vs defender
      - d100 66, 2d6 2
    run: next_play()
    expect: [home.F1.tov == 1, defender is away.F1, count(clock) == 41, seconds_left == 712]
  a red defender sends it to his DEFENSE, and the attacker still shoots:
    covers: [read-defense-card, result-roles]
    given: {away.F1.DEFENSE: {00-65: Missed, 66-99: Basket}}
    dice:
      - clock 66             # F1 vs *DEFENDER*
      - d100 66, 2d6 2
    run: next_play()
    expect: [home.F1.pts == 2, away.score == 0]
  a named defender is the one who fouls:
    covers: [result-roles, read-defense-card]
    dice:
      - clock 248            # G2 vs *C*
      - d100 50
    run: next_play()
    expect: [away.C.pf == 1, away.G2.pf == 0]
  two zeros are the first row, and the 2d6 waits until it is needed:
    covers: [dice-percentile, dice-together-or-staged]
    dice:
      - clock 7              # G1 vs defender
      - d100 0 0
    run: next_play()
    expect: [away.G1.pf == 1, min(outcomes(d100)) == 0, max(outcomes(d100)) == 99]
  without dice, one card gives the % roll and another the 2d6:
    covers: [diceless-play]
    with: diceless
    dice:
      - clock 7              # G1 vs defender
      - fast_break_pile 96   # Dice: 95, 5-5
      - fast_break_pile 75   # Dice: 74, 5-5
    run: next_play()
    expect: [home.G1.pts == 3]

  B1 or B3 is the B1 if there is one:
    covers: [selector-or]
    given: {home.C.handler: B1, home.G1.handler: B3}
    dice:
      - clock 70             # B1 or B3 vs defender
      - d100 0
    run: next_play()
    expect: [attacker is home.C, defender is away.C]
  and otherwise the B3:
    covers: [selector-or]
    given: {home.G1.handler: B3}
    dice:
      - clock 70             # B1 or B3 vs defender
      - d100 0
    run: next_play()
    expect: [attacker is home.G1]
  B1 or F1 with no B1 is the F1:
    covers: [selector-or]
    dice:
      - clock 121            # B1 or F1 vs defender
      - d100 0
    run: next_play()
    expect: [attacker is home.F1]
  with neither of the ball handlers called for, the highest Scoring has the play:
    covers: [selector-handler-fallback]
    given: {home.C.handler: B2}
    dice:
      - clock 70             # B1 or B3 vs defender
      - d100 0
    run: next_play()
    expect: [attacker is home.G2]
  B2 (F2) is the F2 only when there is no B2:
    covers: [selector-bracket]
    given: {away.C.handler: B2}
    dice:
      - clock 165            # B2 (F2) vs defender
      - d100 0
      - clock 204            # B2 (F2) vs defender
      - d100 0
    run: [next_play(), expect attacker is home.F2, offense = away, next_play()]
    expect: [attacker is away.C]
  a star counts as B1, B2 and B3:
    covers: [handler-star]
    given: {home.C.handler: B★}
    dice:
      - clock 121            # B1 or F1 vs defender
      - d100 0
      - clock 165            # B2 (F2) vs defender
      - d100 0
      - clock 35             # B3 (G1) vs defender
      - d100 0
    run:
      - repeat 3 times:
          - next_play()
          - expect attacker is home.C
  a d6 splits two who fit, 1-3 and 4-6:
    covers: [handler-tie]
    given: {home.G1.handler: B2, home.C.handler: B★}
    dice:
      - clock 165            # B2 (F2) vs defender
      - d6 3, d100 0
      - clock 204            # B2 (F2) vs defender
      - d6 4, d100 0
    run: [next_play(), expect attacker is home.G1, next_play()]
    expect: [attacker is home.C]
  or the coach chooses between them:
    covers: [handler-tie]
    given: {home.G1.handler: B2, home.C.handler: B2}
    answers: {choose_player: home.C}
    dice:
      - clock 165            # B2 (F2) vs defender
      - d100 0
    run: next_play()
    expect: [attacker is home.C]
  a D gives way to the B1, and the defender follows:
    covers: [handler-redirect, handler-defender-follows, sim-tag-ignored]
    given: {home.G1.handler: D, home.G2.handler: B2, home.C.handler: B1}
    dice:
      - clock 44             # G1 vs *DEFENDER*; D/E to B1 or B2; (G3 if MP>14)
      - d100 50
    run: next_play()
    expect: [attacker is home.C, away.C.pf == 1]
  an E gives way to the B2 when there is no B1:
    covers: [handler-redirect]
    given: {home.G1.handler: E, home.G2.handler: B2}
    dice:
      - clock 76             # G1 vs defender; D/E to B1 or B2
      - d100 0
    run: next_play()
    expect: [attacker is home.G2, defender is away.G2]
  with neither he keeps the play, as does anyone on a card without the note:
    covers: [handler-redirect]
    given: {home.G1.handler: D, home.G2.handler: B3, away.G1.handler: E, away.G2.handler: B1}
    dice:
      - clock 76             # G1 vs defender; D/E to B1 or B2
      - d100 0
      - clock 7              # G1 vs defender; no Note
      - d100 0
    run: [next_play(), expect attacker is home.G1, offense = away, next_play()]
    expect: [attacker is away.G1]
  a defender named by position stays:
    covers: [handler-named-defender-stays]
    given: {home.G2.handler: E, home.F2.handler: E, home.G1.handler: B1}
    dice:
      - clock 29             # F2 vs *C*; D/E to B1 or B2
      - d100 50
    run: next_play()
    expect: [attacker is home.G1, away.C.pf == 1]
  with free choice, an "or" may be anyone, and a plain position may not:
    covers: [selector-free-choice]
    with: free-choice
    answers: {pick_player: [home.C]}
    dice:
      - clock 121            # B1 or F1 vs defender
      - d100 0
      - clock 7              # G1 vs defender
      - d100 0
    run: [next_play(), expect attacker is home.C, next_play()]
    expect: [attacker is home.G1]

  a card turned for the type of turnover starts the next play, even as the last card:
    covers: [turnover-type, bottom-card-reuse]
    with: turnover-types
    given: {seconds_left: 16}
    dice:
      - clock 7              # G1 vs defender
      - d100 60, 2d6 2
      - clock 60             # C vs defender; Turnover: traveling
      - d100 95, 2d6 2
    run: [next_play(), offense = away, next_play()]
    says: ["Turnover by Sample Point Guard: traveling"]
    expect: [away.C.pts == 2, count(discards) == 2]
  or an unused card is turned instead:
    covers: [bottom-card-spare]
    with: unused-look-ups
    dice:
      - clock 34             # Rebound: Loose ball foul on Defense
      - unused 1             # Loose ball foul: F1
    run: rebound(field_goal)
    expect: [away.F1.pf == 1, count(clock) == 41, turned_card is none]

  a player marked Heave shoots when time runs out, and 03 is good:
    covers: [heave-eligible, heave-roll]
    given: {seconds_left: 0, home.F2.heave: yes}
    dice: d100 3
    run: period()
    expect: [home.F2.pts == 3, home.F2.fg3a == 1]
  a heave of 04 misses, with no rebound:
    covers: [heave-roll]
    given: {seconds_left: 0, home.F2.heave: yes}
    dice: d100 4
    run: period()
    expect: [home.score == 0, home.F2.fg3a == 1]
  with nobody on the floor marked Heave, the period just ends:
    covers: [heave-eligible]
    given: {seconds_left: 0, "home.roster[6].heave": yes}
    run: period()
    says: [End of the first quarter]
  there is no heave between the segments of a quarter:
    covers: [heave-eligible]
    given: {seconds_left: 360, home.F2.heave: yes}
    dice:
      - clock 7              # G1 vs defender
      - d100 0
    run: next_play()
    expect: [home.F2.fga == 0]
  a play on the last card is finished with unused cards:
    covers: [segment-end]
    given: {seconds_left: 8}
    dice:
      - clock 6              # C vs defender
      - d100 80, 2d6 2
      - unused 40            # Assisted by: G1 or G2
    run: period()
    expect: [home.C.pts == 2, home.G1.ast == 1, seconds_left == 0]
  so is a play on the last card of the first segment:
    covers: [segment-end]
    given: {seconds_left: 368}
    dice:
      - clock 6              # C vs defender
      - d100 80, 2d6 2
      - unused 40            # Assisted by: G1 or G2
    run: next_play()
    expect: [home.G1.ast == 1, seconds_left == 360]

  three who fit a call are drawn for:
    covers: [handler-tie]
    given: {home.G1.handler: B2, home.G2.handler: B2, home.C.handler: B2}
    dice:
      - clock 165            # B2 (F2) vs defender
      - pick 3, d100 0
    run: next_play()
    expect: [attacker is home.C]

  a note for an E alone leaves the play with a D:
    covers: [handler-redirect]
    given: {home.G1.handler: D, home.G2.handler: B1}
    dice:
      - clock 19             # G1 vs defender; E to B1 or B2
      - d100 0
    run: next_play()
    expect: [attacker is home.G1]

  with free choice, the coach is not asked about a plain position:
    covers: [selector-free-choice, assist-scorer-choice]
    with: free-choice
    never_asks: [pick_player]
    dice:
      - clock 7              # G1 vs defender
      - d100 70
      - clock 12             # Scorer on Assist: C
      - 2d6 2
    run: next_play()
    expect: [home.G1.ast == 1, home.C.pts == 2]

  a turned card starts only one play:
    covers: [bottom-card-reuse]
    dice:
      - clock 46             # G2 vs defender; Loose ball foul: F1
      - d100 0
      - clock 6              # C vs defender
      - d100 0
    run: [foul_on_rebound(away), next_play(), expect attacker is home.G2, next_play()]
    expect: [attacker is home.C]

  a turnover on the last card takes its type from an unused one, which starts no play:
    covers: [turnover-type, bottom-card-reuse]
    with: turnover-types
    given: {seconds_left: 8}
    dice:
      - clock 7              # G1 vs defender
      - d100 60, 2d6 2
      - unused 60            # Turnover: traveling
    run: period()
    says: [traveling, End of the first quarter]

  a heave of 00 is good too:
    covers: [heave-roll]
    given: {seconds_left: 0, home.F2.heave: yes}
    dice: d100 0
    run: period()
    expect: [home.F2.pts == 3]

  with no three-point line a heave is worth two:
    with: no-threes
    given: {seconds_left: 0, home.F2.heave: yes}
    dice: d100 2
    run: period()
    expect: [home.F2.pts == 2]

  a note for E alone leaves the play with a D:
    given: {home.G1.handler: D, home.G2.handler: B1}
    dice:
      - clock 19             # G1 vs defender; E to B1 or B2
      - d100 0
    run: next_play()
    expect: [attacker is home.G1]
