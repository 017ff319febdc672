format: 1
about: How the automatic coach plays the end of a period, and of the game.
source: ours

examples:
  two behind with one throw left, the coach fouls after a miss:
    given: {period: 4, seconds_left: 12, home.score: 2, away.team_fouls: 4, gained_by: rebound, ball_winner: home.C}
    dice: d8 1, 2d6 5, 2d6 5
    run: possession()
    expect: [away.PG.pf == 1, home.PG.fta == 2, seconds_left == 12]

  two behind with two throws left, he defends:
    given: {period: 4, seconds_left: 24, home.score: 2, away.team_fouls: 4, gained_by: score}
    dice: d8 1, throw 3 2 1 8
    run: possession()
    expect: away.team_fouls == 4

  two behind with no three-point line, he plays for the stop while he has a timeout:
    with: [no-threes]
    given: {period: 4, seconds_left: 12, home.score: 2}
    run: [expect not must_foul(away), away.timeouts = 0]
    expect: must_foul(away)

  a team that is about to be fouled gets the ball to its best foul shooter:
    given: {period: 4, seconds_left: 12, home.score: 2, home.SF.FT: 2-10}
    dice: d8 8
    run: inbound()
    expect: handler is home.SF

  holding for the last shot, he gives the ball to a passer and then to a scorer:
    given: {seconds_left: 24, home.PF.OFF: 1, home.SF.OFF: 5, home.SF.2PT: 2-8}
    dice: d8 8, d8 8
    run:
      - inbound()
      - expect handler is home.PF
      - seconds_left = 12
      - inbound()
    expect: handler is home.SF

  tied and holding for the last shot, he neither runs nor puts it back until the horn:
    given: {period: 4, seconds_left: 20, home.urge_to_run: 500, home.C.orb: 1}
    run:
      - expect not feels_like_running(home, home.PG) and best_second_try(home.C) is set_up
      - seconds_left = 0
      - expect best_second_try(home.C) is put_back

  with three throws left in a quarter, he runs for a two-for-one:
    given: {seconds_left: 48}
    dice: d8 2, throw 2 1 1 8, pair 3 2
    run:
      - run_or_walk(home.PG)
      - expect handler is home.SG
      - seconds_left = 36
      - run_or_walk(home.PG)
    expect: [home.score == 2, seconds_left == 36]

  ten ahead with the shot clock off, he gives the ball to whoever is least likely to shoot:
    given: {period: 4, seconds_left: 12, home.score: 10, home.PF.OFF: 1}
    dice: d8 8
    run: inbound()
    expect: handler is home.PF

  three behind with one throw left, he calls a timeout to bring on a shooter, and finds him:
    given:
      period: 4
      seconds_left: 12
      away.score: 3
      gained_by: score
      home.roster[7].OFF: 5 (7)
    dice: d8 8
    run: start_possession()
    expect: [home.timeouts == 6, "handler is home.roster[7]"]

  his two stars stay on, though others shoot threes better:
    given: {period: 4, seconds_left: 12, away.score: 3, home.C.minutes: 46, "home.roster[7].OFF": 5 (7)}
    run: warm_up()
    expect: ["home.roster[5] in best_shooters(home)", "three_on_a_throw(home.roster[5]) < 0.05"]

  with less than a tick left, the last shot comes from the Buzzer Beater chart:
    given: {period: 4, seconds_left: 10, away.score: 3, home.SG.OFF: 3 (4)}
    dice: 2d6_and_d8 10, pair 3 2
    run: period()
    expect: [home.SG.fg3 == 1, seconds_left == 0]

  on the Buzzer Beater chart, a team that is two behind plays for the tie:
    given: {period: 4, seconds_left: 0, away.score: 2, home.SG.OFF: 3 (4)}
    dice: 2d6_and_d8 15, pair 3 2
    run: period()
    expect: home.SG.pts == 2

  a tied team's long shot at the horn misses:
    given: {period: 4, seconds_left: 0}
    dice: 2d6_and_d8 10
    run: period()
    expect: margin == 0
    says: a long fadeaway at the horn

  with no three-point line, a team that is three behind plays for a basket and a foul:
    with: [no-threes]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: 2d6_and_d8 10, 2d6 5, 2d6 5
    run: buzzer_beater()
    expect: home.score == 3

  a defender with [4] blocks the lob that would have won it:
    given: {period: 4, seconds_left: 0, away.score: 1, away.C.DEF: "5 [4]"}
    dice: 2d6_and_d8 3
    run: buzzer_beater()
    expect: [away.C.blk == 1, home.score == 0]

  a team that has conceded neither presses nor fouls:
    given: {period: 4, seconds_left: 72, home.score: 10, away.gave_up: true}
    run:
      - expect not worth_pressing(away) and not must_foul(away)
      - away.gave_up = false
      - expect worth_pressing(away)

  a great passer leads a break that a big man would not:
    teams: {home: quoted}
    run:
      - expect feels_like_running(home, home.SF) and not feels_like_running(home, home.C)
      - home.urge_to_run = 200
    expect: feels_like_running(home, home.C)
