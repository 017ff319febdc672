format: 1
about: The black entries, on both charts.

examples:
  11 and a 5 lets a team down 1 call another timeout:
    covers: [a-11-timeout]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 11, one_die 5, red_white 22, three_dice 4 4 1, red_white 31
    run: start_possession()
    expect: [home.timeouts == 5, home.score == 3]

  11 and a 6 is a violation, down 1:
    covers: [a-11-violation]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 11, one_die 6
    run: start_possession()
    expect: [home.timeouts == 6, home.stand_in.tov == 1]

  a second 11 is a violation with no die, down 1:
    covers: [a-11-repeat]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 11, one_die 3, red_white 11
    run: start_possession()
    expect: [home.timeouts == 5, home.stand_in.tov == 1]

  21 is an illegal screen, down 1:
    covers: [a-21-illegal-screen]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 21, one_die 6
    run: start_possession()
    expect: [home.PF.pf == 1, home.PF.tov == 1, away.score == 1]

  56 gives one more play if the HCA roll favors the offense, down 1:
    covers: [a-56-offense-ball]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 56, one_die 4, red_white 22, three_dice 4 4 1, red_white 31
    run: start_possession()
    expect: [home.score == 3, home.timeouts == 6]

  56 is a turnover if it favors the defense, down 1:
    covers: [a-56-defense-ball]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 56, one_die 5, one_die 2
    run: start_possession()
    expect: [home.SG.tov == 1]

  66 and a die equal to the rating starts again, down 1:
    covers: [a-66-no-call]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 66, one_die 4, red_white 22, three_dice 4 4 1, red_white 31
    run: start_possession()
    expect: [away.score == 1, home.score == 3]

  11 and a 5 lets a team down 3 call another timeout:
    covers: [b-11-timeout]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 11, one_die 5, red_white 22, three_dice 4 4 1, red_white 31
    run: start_possession()
    expect: [home.timeouts == 5, home.score == 3]

  11 and a 6 is a violation, down 3:
    covers: [b-11-violation]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 11, one_die 6
    run: start_possession()
    expect: [home.timeouts == 6, home.stand_in.tov == 1]

  a second 11 is a violation with no die, down 3:
    covers: [b-11-repeat]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 11, one_die 3, red_white 11
    run: start_possession()
    expect: [home.timeouts == 5, home.stand_in.tov == 1]

  21 is an illegal screen, down 3:
    covers: [b-21-illegal-screen]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 21, one_die 6
    run: start_possession()
    expect: [home.PF.pf == 1, home.PF.tov == 1, away.score == 3]

  56 gives one more play if the HCA roll favors the offense, down 3:
    covers: [b-56-offense-ball]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 56, one_die 4, red_white 22, three_dice 4 4 1, red_white 31
    run: start_possession()
    expect: [home.score == 3, home.timeouts == 6]

  56 is a turnover if it favors the defense, down 3:
    covers: [b-56-defense-ball]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 56, one_die 5, one_die 2
    run: start_possession()
    expect: [home.SG.tov == 1]

  66 and a die equal to the rating starts again, down 3:
    covers: [b-66-no-call]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 66, one_die 4, red_white 22, three_dice 4 4 1, red_white 31
    run: start_possession()
    expect: [away.score == 3, home.score == 3]

  11 with no timeout left is a violation:
    covers: [a-11-timeout]
    given: {period: 4, seconds_left: 0, home.timeouts: 1}
    dice: red_white 11, one_die 1
    run: start_possession()
    expect: [home.stand_in.tov == 1, home.timeouts == 0]

  a later 11 counts as the second, whatever came between:
    covers: [a-11-repeat]
    given: {period: 4, seconds_left: 0}
    dice: red_white 11, one_die 1, red_white 56, one_die 1, red_white 11
    run: start_possession()
    expect: [home.stand_in.tov == 1]

  an earlier final play leaves no count or warning behind:
    given: {period: 4, seconds_left: 0, escaped_the_count: true, coach_was_warned: true}
    dice: red_white 11, one_die 1, red_white 66, one_die 1, red_white 21, one_die 1
    run: start_possession()
    expect: [away.score == 0, home.timeouts == 5]

  one die finds the screener:
    covers: [a-21-illegal-screen, b-21-illegal-screen]
    expect:
      - illegal_screener[1] is PF
      - illegal_screener[2] is SF
      - illegal_screener[3] is C
      - illegal_screener[4] is PG
      - illegal_screener[5] is SG
      - illegal_screener[6] is PF

  one die finds who touched it last:
    covers: [a-56-defense-ball, b-56-defense-ball]
    expect:
      - last_to_touch[1] is PF
      - last_to_touch[2] is SG
      - last_to_touch[3] is C
      - last_to_touch[4] is PG
      - last_to_touch[5] is SG
      - last_to_touch[6] is SF

  the HCA roll favors the home team even on defense:
    covers: [a-56-defense-ball]
    given: {period: 4, seconds_left: 0, home.score: 1, offense: away}
    dice: red_white 56, one_die 4, one_die 3
    run: start_possession()
    expect: [away.C.tov == 1]

  on neutral ground the HCA roll is even:
    neutral: true
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 56, one_die 4, one_die 3
    run: start_possession()
    expect: [home.C.tov == 1]

  a technical gives the best free-throw shooter one shot, and the offense inbounds again:
    covers: [a-66-technical]
    given: {period: 4, seconds_left: 0, away.C.FT: 61}
    dice: red_white 66, one_die 5, red_white 61, red_white 13, three_dice 4 4 1, red_white 36
    run: start_possession()
    expect: [away.C.ft == 1, away.score == 1, home.score == 2]

  a technical moves a team from down 2 to the second chart:
    covers: [a-66-technical]
    given: {period: 4, seconds_left: 0, away.score: 2}
    dice: red_white 66, one_die 5, red_white 33, red_white 55
    run: start_possession()
    expect: [away.score == 3, home.score == 0]
    says: [horn beats the shot]

  the technical is automatic when 66 comes up again, tied:
    covers: [a-66-repeat]
    given: {period: 4, seconds_left: 0}
    dice: red_white 66, one_die 1, red_white 66, red_white 11, red_white 21, one_die 1
    run: start_possession()
    expect: [away.score == 1]

  down 3, a missed technical leaves the chance alive:
    covers: [b-66-technical]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 66, one_die 5, red_white 55, red_white 22, three_dice 4 4 1, red_white 31
    run: start_possession()
    expect: [away.PF.fta == 1, margin == 0]

  down 3, a made technical leads to the Down by 4 chart:
    covers: [b-66-technical, down-four-original]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 66, one_die 5, red_white 54, red_white 12
    run: start_possession()
    expect: [away.score == 4]
    says: [Down four]

  the technical is automatic when 66 comes up again, down 3:
    covers: [b-66-repeat]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 66, one_die 1, red_white 66, red_white 66, red_white 55
    run: start_possession()
    expect: [away.PF.fta == 1]

  a team's very last timeout still beats the count:
    covers: [a-11-timeout]
    given: {period: 4, seconds_left: 0, home.timeouts: 2}
    dice: red_white 11, one_die 1, red_white 13, three_dice 4 4 1, red_white 36
    run: start_possession()
    expect: [home.timeouts == 0, home.score == 2]
