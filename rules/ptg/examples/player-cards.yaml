format: 1
source: The Player Cards

examples:
  Pass ranges are read as the book prints them:
    teams: {home: quoted}
    expect:
      - home.PG.BH.Pass.rolls == 1-4 and home.PG.BH.Pass.great == 4 to 4
      - home.SG.BH.Pass.rolls == 1-4 and home.SG.BH.Pass.great == 3-4
      - home.SF.BH.Pass.rolls == 2-5 and home.SF.BH.Pass.great == 5 to 5
      - home.C.BH.Pass.rolls == 2-4 and count(home.C.BH.Pass.great) == 0

  shooting lines are read as the book prints them:
    teams: {home: quoted}
    given:
      home.PG.OFF: 4 (2)
      home.PG.2PT: 2-6, 12 (8)
      home.PG.FT: 2-8 (11)
    expect:
      - home.C.2PT.main == 2-6 and home.C.2PT.extras == 12 to 12
      - home.PF.3PT.main == 2-5 and home.PF.3PT.extras == 11 to 11
      - home.PF.OFF.shoots == 3 and home.PF.OFF.three == 3
      - home.PG.OFF.shoots == 4 and home.PG.OFF.three == 2
      - home.PG.2PT.foul == 8 and home.PG.FT.clutch == 11

  defensive lines are read as the book prints them:
    teams: {home: quoted}
    given:
      home.PG.DEF: 4 [3]
      home.SG.DEF: 4 [3] 6*
    expect:
      - home.C.DEF.stops == 3 and home.C.DEF.block == 0 and home.C.DEF.stopper == 6
      - home.PG.DEF.stops == 4 and home.PG.DEF.block == 3 and home.PG.DEF.stopper is none
      - home.SG.DEF.block == 3 and home.SG.DEF.stopper == 6
      - home.PG.DEF_column.Steal.auto and not home.SG.DEF_column.Steal.auto
      - home.C.BH.OF_DF.offensive == 1-2

  a stopper takes away a 6 from 6:00 of the fourth quarter, as well as his own number:
    covers: [stopper]
    teams: {away: quoted}
    given: {period: 4, seconds_left: 372}
    dice: pair 3 3, pair 3 3, pair 1 2, pair 3 2
    run:
      - guarded_two(home.C)
      - expect home.score == 2
      - seconds_left = 360
      - guarded_two(home.C)
      - guarded_two(home.C)
      - expect home.score == 2
      - guarded_two(home.C)
    expect: home.score == 4

  a stopper needs a margin of 12 or less:
    covers: [stopper]
    teams: {away: quoted}
    given: {period: 4, seconds_left: 300, away.score: 12}
    dice: pair 3 3, pair 3 3
    run:
      - guarded_two(home.C)
      - expect home.score == 0
      - away.score = 13
      - guarded_two(home.C)
    expect: home.score == 2

  a stopper is off late in the third quarter, and on all through overtime at any margin:
    covers: [stopper]
    teams: {away: quoted}
    given: {period: 3, seconds_left: 60}
    dice: pair 3 3, pair 3 3, pair 3 3
    run:
      - guarded_two(home.C)
      - expect home.score == 2
      - period = 5
      - seconds_left = 300
      - away.score = 20
      - guarded_two(home.C)
      - expect home.score == 2
      - guarded_two(home.PG)
    expect: home.PG.pts == 2

  a stopper's 6 is never a block, and does not touch a great pass:
    covers: [stopper, blocked-shot]
    given: {period: 5, seconds_left: 300, away.C.DEF: "3 [6] 6*"}
    dice: pair 1 5, pair 1 5
    run:
      - guarded_two(home.C)
      - expect home.score == 0 and away.C.blk == 0
      - open_two(home.C)
    expect: home.score == 2

  a stopper counts from 6:00, and not a second sooner:
    covers: [stopper]
    given: {period: 4, seconds_left: 6:01}
    run: [expect not stopper_is_on(away.C), spend_time(1), expect stopper_is_on(away.C)]
