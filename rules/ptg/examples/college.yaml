format: 1
source: College Game
with: [college]

examples:
  a half is 100 ticks, the jump's loser starts the second, and it is the last:
    covers: [college-halves]
    dice: red 1
    run:
      - open_period()
      - repeat 99 times: spend_time(tick)
      - expect not clock_expired and not last_period
      - spend_time(tick)
      - expect clock_expired
      - period = 2
      - open_period()
    expect: [seconds_left == 1200, offense is away, last_period, not overtime]

  a player stays on with four fouls, and is out with five:
    covers: [college-foul-out]
    given: {away.C.pf: 3}
    run:
      - charge_team_foul(away.C, home.C, 'Foul')
      - expect away.C is away.roster[5] and not away.C.out
      - charge_team_foul(away.C, home.C, 'Foul')
    expect: away.roster[5].out and not away.roster[5].playing

  the sixth team foul gives no shots, and on the seventh a made shot earns another:
    covers: [college-one-and-one]
    given: {away.team_fouls: 5}
    dice: d8 1, 2d6 5, 2d6 5
    run:
      - common_foul(away.C, home.C)
      - expect home.C.fta == 0
      - common_foul(away.C, home.C)
    expect: home.C.ft == 2

  a missed first shot is live on the ninth team foul, and is followed by a second on the tenth:
    covers: [college-one-and-one, college-double-bonus]
    given: {away.team_fouls: 8}
    dice: 2d6 9, 2d6 9, 2d6 5
    run:
      - common_foul(away.C, home.C)
      - expect home.C.fta == 1 and loose_ball is free_throw
      - common_foul(away.C, home.C)
    expect: [home.C.fta == 3, home.C.ft == 1]

  the last two minutes bring no penalty of their own:
    given: {seconds_left: 60}
    dice: d8 1, d8 1
    run:
      - common_foul(away.C, home.C)
      - common_foul(away.C, home.C)
    expect: home.C.fta == 0

  team fouls start again at the half, and carry into overtime:
    given: {period: 2, away.team_fouls: 8}
    dice: red 1
    run:
      - open_period()
      - expect away.team_fouls == 0
      - away.team_fouls = 8
      - period = 3
      - open_period()
    expect: [away.team_fouls == 8, seconds_left == 300]

  the fourth throw is an ordinary one, and the fifth is hurried:
    covers: [college-shot-clock]
    dice: d8 1, throw 1 4 2 8, throw 1 4 3 8, throw 1 4 4 8, throw 1 4 5 8, throw 1 4 1 8
    run: possession()
    expect: [home.C.pts == 2, home.stand_in.tov == 0]

  a fifth throw with no shooter is a violation:
    covers: [college-shot-clock]
    given: {handler: home.C, throws: 4}
    dice: throw 1 5 1 8
    run: next_throw()
    expect: home.stand_in.tov == 1

  each ten minutes has its own Rare Play Board:
    covers: [college-rare-boards]
    given: {handler: home.PG, seconds_left: 612}
    dice: throw 6 6 1 8, all_four 8, throw 6 6 1 8, all_four 8, throw 6 6 1 8, all_four 8, throw 6 6 1 8, all_four 8
    run:
      - next_throw()
      - next_throw()
      - period = 2
      - seconds_left = 612
      - next_throw()
      - next_throw()
    says: [three seconds, palming, basket interference, five seconds]

  a player with four fouls may play loose once the last ten minutes have begun:
    covers: [loose-eligibility]
    given: {period: 2, seconds_left: 600, away.C.pf: 4}
    answers: {play_loose: true}
    dice: d8 1, throw 3 2 1 8, d8 1, throw 3 2 1 8
    run:
      - possession()
      - expect not away.C.loose
      - possession()
    expect: away.C.loose

  that offer comes once, and not with every possession of the last ten minutes:
    covers: [loose-eligibility]
    given: {period: 2, seconds_left: 588}
    never_asks: play_loose
    dice: d8 1, throw 3 2 1 8, d8 1, throw 3 2 1 8
    run:
      - possession()
      - away.C.pf = 4
      - possession()
