format: 1

examples:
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
