format: 1
source: Foul Trouble/Playing Loose

examples:
  when the fourth quarter starts, everyone with four fouls may play loose, and nobody with three:
    covers: [loose-eligibility]
    given: {period: 4, away.PG.pf: 4, away.C.pf: 5, away.SF.pf: 3}
    answers: {play_loose: true}
    run: open_period()
    expect: [away.PG.loose, away.C.loose, not away.SF.loose]

  a fourth foul offers the choice in overtime, but not in the third quarter:
    covers: [loose-eligibility]
    given: {period: 3, away.PG.pf: 3, away.C.pf: 3}
    answers: {play_loose: true}
    run:
      - charge_team_foul(away.PG, home.PG, 'Foul')
      - period = 5
      - charge_team_foul(away.C, home.C, 'Foul')
    expect: [not away.PG.loose, away.C.loose]

  a loose defender stops nothing, even as a stopper:
    covers: [loose-def-number]
    teams: {away: quoted}
    given: {period: 4, seconds_left: 300, away.C.loose: true}
    dice: pair 1 2, pair 3 3
    run:
      - guarded_two(home.C)
      - guarded_two(home.C)
    expect: home.score == 4

  a loose defender gives up a basket on 7, and still fouls on 10:
    covers: [loose-seven]
    given: {handler: home.C, passer: home.PG, away.C.loose: true}
    dice: 2d6 7, 2d6 10, 2d6 8, 2d6 5, 2d6 5
    run:
      - read_def_column(away.C)
      - expect home.C.fg == 1 and home.C.pts == 2 and home.PG.ast == 1 and away.C.pf == 0
      - read_def_column(away.C)
    expect: [away.C.pf == 1, home.C.ft == 2]

  a loose defender's Foul (1) on 8-9 becomes Pass, while 2-3 stay fouls:
    covers: [loose-foul-1]
    teams: {away: quoted}
    given: {handler: home.SF, away.SF.loose: true}
    dice: 2d6 8, d8 3, 2d6 9, d8 3, 2d6 2, d8 3, 2d6 3, d8 3
    run:
      - read_def_column(away.SF)
      - read_def_column(away.SF)
      - expect away.SF.pf == 0
      - read_def_column(away.SF)
      - read_def_column(away.SF)
    expect: away.SF.pf == 2

  playing loose also takes back the foul that tiring adds:
    covers: [loose-foul-1]
    given: {handler: home.C, away.C.loose: true, away.C.seconds: 2412}
    dice: 2d6 8, d8 1
    run: read_def_column(away.C)
    expect: away.C.pf == 0

  a player stays loose through a timeout, until he leaves the floor:
    covers: [loose-persists]
    given: {period: 4, away.C.pf: 4, away.C.loose: true}
    never_asks: play_loose
    run:
      - take_timeout(away)
      - expect away.C.loose
      - change_lineup(away, (away.PG, away.SG, away.SF, away.PF, away.roster[8]))
    expect: not away.roster[5].loose

  a Foul (1) on 4 becomes Pass too:
    covers: [loose-foul-1]
    given:
      handler: home.C
      away.C.loose: true
      away.C.DEF_column:
        Pass: 5-6, 8
        Foul (1): 2-4, 9
        Foul (2): 7, 10
        Steal?: 11-12 (1-3)
    dice: 2d6 4, d8 1
    run: read_def_column(away.C)
    expect: away.C.pf == 0
    says: Sample Point Guard

  a player who has just fouled out is not asked to play loose:
    covers: [loose-eligibility]
    given: {period: 4, away.C.pf: 5}
    never_asks: play_loose
    run: charge_team_foul(away.C, home.C)
    expect: away.roster[5].out
