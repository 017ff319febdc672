format: 1

examples:
  a fouled shooter has as many tries as a house rule gives him shots:
    rules:
      set: {free_throw_is_good: [give false]}
      reactions: {one_shot: {before: free_throw_trip, do: [worth = shots, shots = 1]}}
    run: shooting_foul(away.C, home.C, 3, false)
    expect: [home.C.fta == 1]

  a block that goes out of bounds counts, and the offense keeps the ball with no rebound:
    rules:
      set: {start_possession: "block_shot(home.C, away.C)", next_play: end possession}
      reactions: {swat: {before: block_shot, do: ball_out_to(offense)}}
    run: possession()
    says: [Out of bounds]
    expect: [away.C.blk == 1, home.C.fga == 1, home.stand_in.orb == 1, away.C.drb == 0]

  a miss that goes out to the defense is its team rebound, and no turnover:
    rules:
      set: {next_play: "miss_shot(home.C, 2)"}
      reactions: {long: {on: any_miss, do: ball_out_to(defense)}}
    run: possession()
    expect: [away.stand_in.drb == 1, away.C.drb == 0, home.stand_in.tov == 0, gained_by is whistle]

  a ball that is thrown out is a team turnover:
    rules: {set: {next_play: ball_out_to(defense)}}
    run: possession()
    expect: [home.stand_in.tov == 1, away.stand_in.drb == 0]

  a miss is not rebounded once the ball has been inbounded:
    rules: {reactions: {whistle: {on: shot_missed, do: inbound()}}}
    run: miss_shot(home.C, 2)
    expect: [loose_ball is none, home.C.fga == 1]

  awarded points keep the books balanced:
    run: ["award_points(home.C, 1)", "make_shot(home.C, 2)"]
    expect:
      - home.score == 3 and home.C.pts == 3 and home.run == 3
      - home.C.fg == 1 and home.C.fg3 == 0 and home.C.ft == 1 and home.C.fta == 1

  any turnover names whoever lost the ball, and a reaction may change him:
    rules: {reactions: {blame: {before: any_turnover, when: player is home.C, do: player = home.PG}}}
    run: [turn_over(home.C), "steal_ball(away.C, home.C)", offensive_foul(home.C), "steal_ball(away.C, home.SG)"]
    expect: [home.PG.tov == 3, home.C.tov == 0, home.SG.tov == 1]

  state may be reset by any turnover:
    rules: {state: {clean_trips: {per: game, resets: any_turnover}}}
    run: [clean_trips = 4, offensive_foul(home.C)]
    expect: clean_trips == 0

  a half starts in the first period and the third, and not in overtime:
    rules:
      state: {halves: {per: game}}
      reactions: {count_halves: {on: half_started, do: halves += period}}
    run:
      - for number in 1 to 5: [period = number, open_period()]
    expect: halves == 1 + 3

  a player who must sit does not start:
    rules: {modifiers: {late: {changes: must_sit, when: "player is home.roster[1]", to: true}}}
    run: warm_up()
    expect: ["not home.roster[1].playing", "home.roster[2].playing"]

  a team is never left short by those who must sit:
    rules: {modifiers: {all: {changes: must_sit, when: "player is not home.roster[7]", to: true}}}
    run: [warm_up(), dead_ball()]
    expect: ["home.roster[7].playing", count(each p in home.roster where p.playing) == 5]

  a timeout that is given back does not count toward the fourth quarter's four:
    run: [period = 4, take_timeout(home), give_back_timeout(home)]
    expect: [home.timeouts == 7, timeouts_left(home) == 4]

  a basket with a foul that becomes a miss is no attempt, and earns all its free throws:
    rules: {reactions: {rim: {before: any_basket, do: ["miss_shot(shooter, points)", cancel]}}}
    dice: d20 1, d20 1, d20 1
    run: shooting_foul(away.C, home.C, 3, good = true)
    expect: [away.C.pf == 1, home.C.fga == 0, home.C.fg3a == 0, home.C.ft == 3, home.score == 3]

  a basket with a foul may be made worth more:
    rules: {reactions: {deep: {before: any_basket, do: points = 4}}}
    dice: d20 1
    run: shooting_foul(away.C, home.C, 3, good = true)
    expect: [home.score == 5, home.C.fta == 1]

  the scorers may be given the next possession, and only that one:
    rules:
      set: {next_play: [{if home.score + away.score == 6: end period}, "make_shot(offense.C, 2)"]}
      reactions: {again: {on: basket_made, when: home.score == 2, do: give_next_possession(shooter.team)}}
    run: period()
    expect: [home.score == 4, away.score == 2]

  a team that is promised the ball opens the period with it:
    rules: {reactions: {guests: {on: half_started, do: give_next_possession(away)}}}
    run: open_period()
    expect: [offense is away, tip_winner is away]

  when a thief scores at once, the ball goes back to the team that lost it:
    rules:
      set: {next_play: [{if away.score > 0: end period}, "steal_ball(away.C, home.C)"]}
      reactions: {breakaway: {on: stolen, do: "make_shot(thief, 2)"}}
    run: period()
    expect: [away.score == 2, offense is home, gained_by is score]

  a miss that a reaction gives to a rebounder is not rebounded again:
    rules: {reactions: {mine: {on: shot_missed, do: award_rebound(shooter)}}}
    run: miss_shot(home.C, 2)
    expect: [loose_ball is none, home.C.orb == 1]

  what lasts a half is reset before the lineups are picked, and a reaction sees those lineups:
    rules:
      state: {benched: {per: player, start: false, resets: half_started}, seen: {per: player, start: false}}
      modifiers: {sit: {changes: must_sit, when: player.benched, to: true}}
      reactions: {look: {on: half_started, do: [{for p in home.lineup: p.seen = true}]}}
    run:
      - warm_up()
      - home.roster[1].benched = true
      - review_lineup(home)
      - expect not home.roster[1].playing
      - period = 3
      - elapsed = 24:00
      - open_period()
    expect: ["home.roster[1].playing and home.roster[1].seen"]

  a game starts once, and has one halftime:
    rules:
      set: {next_play: [spend_time(720), "award_points(home.C, 1)", end period]}
      reactions:
        opening: {on: game_started, do: "award_points(home.C, 10)"}
        break: {on: halftime, do: "award_points(home.C, 100 * period)"}
    run: game()
    expect: home.score == 10 + 200 + 4

  a reaction to a timeout sees the run that it stops:
    rules: {reactions: {stop: {on: timeout_called, do: team.score += team.opponent.run}}}
    run: [home.run = 8, take_timeout(away)]
    expect: [away.score == 8, home.run == 0]

  team fouls may last a half:
    rules: {set: {team_fouls_last_a_half: true}}
    run: [home.team_fouls = 3, period = 2, open_period(), expect home.team_fouls == 3, period = 3, open_period()]
    expect: home.team_fouls == 0

  a team has a foul to give until its fourth, or its first in the last two minutes:
    given: {home.team_fouls: 3, away.team_fouls: 4, home.late_fouls: 1}
    run: [expect has_foul_to_give(home) and not has_foul_to_give(away), seconds_left = 60]
    expect: not has_foul_to_give(home)

  one player may be allowed more fouls than the rest:
    rules: {modifiers: {star: {changes: foul_limit_for, when: player.team is away, to: it + 1}}}
    given: {away.C.pf: 5}
    run: [let big = away.C, "charge_team_foul(big, home.C)", expect big.pf == 6 and not big.out]

  a stint is counted from when he came on:
    given: {elapsed: 600, home.C.entered_at: 240}
    expect: [minutes_in_stint(home.C) == 6, "minutes_in_stint(home.roster[6]) == 0"]
