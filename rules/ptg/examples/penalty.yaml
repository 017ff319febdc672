format: 1
source: Penalty Situations

examples:
  the fourth team foul gives no shots, and the fifth gives two:
    covers: [penalty, def-foul-1]
    given: {handler: home.C, away.team_fouls: 3}
    dice: 2d6 9, d8 5, 2d6 9, 2d6 5, 2d6 5
    run:
      - read_def_column(away.C)
      - expect home.C.fta == 0
      - read_def_column(away.C)
    expect: home.C.ft == 2

  team fouls start again each quarter:
    covers: [penalty]
    given: {period: 2, away.team_fouls: 6, away.late_fouls: 2}
    run: open_period()
    expect: [away.team_fouls == 0, not in_penalty(away)]

  in overtime the penalty starts with the fourth team foul:
    given: {period: 5, seconds_left: 240, away.team_fouls: 2}
    dice: d8 5, 2d6 5, 2d6 5
    run:
      - common_foul(away.C, home.C)
      - common_foul(away.C, home.C)
    expect: home.C.ft == 2

  a team with two fouls at 2:00 has one to give, and its next gives two shots:
    covers: [penalty-last-two-minutes]
    given: {period: 3, seconds_left: 120, away.team_fouls: 2, handler: home.C}
    dice: throw 3 4 1 8, 2d6 9, d8 5, throw 3 4 1 8, 2d6 9, 2d6 5, 2d6 5
    run:
      - next_throw()
      - expect home.C.fta == 0
      - next_throw()
    expect: [away.team_fouls == 4, home.C.ft == 2]

  a foul at exactly 2:00 is not under two minutes:
    covers: [penalty-last-two-minutes]
    given: {seconds_left: 132, handler: home.C}
    dice: throw 3 4 1 8, 2d6 9, d8 5, throw 3 4 1 8, 2d6 9, d8 5
    run:
      - next_throw()
      - next_throw()
    expect: home.C.fta == 0

  a player stays on with five fouls, and is out with six:
    covers: [foul-out]
    given: {away.C.pf: 4}
    run:
      - charge_team_foul(away.C, home.C, 'Foul')
      - expect away.C is away.roster[5] and not away.C.out
      - charge_team_foul(away.C, home.C, 'Foul')
    expect: away.roster[5].out and not away.roster[5].playing

  with nobody on the bench, a player who fouls out stays on:
    teams: {away: quoted}
    given: {away.C.pf: 5}
    run: charge_team_foul(away.C, home.C, 'Foul')
    expect: away.roster[5].playing
