format: 1
about: What the automatic coach does when nobody answers for it.
source: ours

examples:
  the coach starts the five who started most, wherever they are listed:
    given:
      home.C.starts: 10
      home.roster[8].starts: 70
    run: warm_up()
    expect:
      - home.C is home.roster[8] and home.C.started
      - not home.roster[5].playing
      - away.C is away.roster[5]

  the coach sits a player down on his second foul of the first quarter, but not on his first:
    dice: d8 1, d8 1
    run:
      - warm_up()
      - common_foul(away.C, home.C)
      - expect away.roster[5].playing
      - common_foul(away.C, home.C)
    expect: not away.roster[5].playing

  the coach fouls when four behind with 24 seconds left:
    given: {period: 4, seconds_left: 24, home.score: 4, away.team_fouls: 4, gained_by: score}
    dice: d8 1, 2d6 5, 2d6 5
    run: start_possession()
    expect: [away.PG.pf == 1, home.PG.fta == 2]

  the coach does not foul when tied, ahead, far behind or with time in hand:
    given: {period: 4, seconds_left: 12}
    dice: d8 1, d8 1, d8 1, d8 1
    run:
      - inbound_after_score()
      - away.score = 3
      - inbound_after_score()
      - home.score = 30
      - inbound_after_score()
      - home.score = 6
      - seconds_left = 240
      - inbound_after_score()
    expect: away.team_fouls == 0

  the coach forces a three when three behind with 24 seconds left, but not when two behind:
    given: {period: 4, seconds_left: 24, away.score: 3, handler: home.SG, home.SG.OFF: 3 (3)}
    dice: throw 2 2 1 4, throw 2 2 1 4
    run:
      - next_throw()
      - expect home.score == 3
      - away.score = 5
      - next_throw()
    expect: home.score == 5

  three behind on the last tick, the coach heaves a three sooner than take a two:
    given: {period: 4, seconds_left: 12, away.score: 3, handler: home.C}
    dice: throw 3 2 1 8, 2d6 12
    run: next_throw()
    expect: home.score == 3

  the coach takes a timeout to stop a run, but keeps the last one:
    given: {period: 4, seconds_left: 300, away.run: 12, home.timeouts: 2}
    run:
      - dead_ball()
      - expect home.timeouts == 1
      - away.run = 12
      - dead_ball()
    expect: home.timeouts == 1

  the coach takes a timeout a quarter until the fourth:
    covers: [timeouts-early]
    run:
      - dead_ball()
      - expect home.timeouts == 7 and away.timeouts == 7
      - for number in (1, 2, 3):
          - period = number
          - seconds_left = 720
          - spend_time(600)
          - repeat 4 times: dead_ball()
          - expect home.timeouts == 7 - number and away.timeouts == 7 - number
          - spend_time(120)
