format: 1
source: Timeouts

examples:
  a team has seven timeouts, and no eighth:
    covers: [timeouts]
    answers: {call_timeout: true}
    run:
      - repeat 7 times: dead_ball()
      - expect timeouts_left(home) == 0 and timeouts_left(away) == 7
      - dead_ball()
    expect: [timeouts_left(home) == 0, timeouts_left(away) == 6]

  nobody is made to call a timeout early, but only four may be used in the fourth quarter:
    covers: [timeouts, timeouts-early]
    given: {period: 3, seconds_left: 0}
    run:
      - period()
      - expect timeouts_left(home) == 7
      - period = 4
      - expect timeouts_left(home) == 4
      - repeat 4 times: take_timeout(home)
    expect: timeouts_left(home) == 0

  each overtime brings three timeouts, and none carries over:
    covers: [timeouts-overtime]
    given: {period: 5, away.timeouts: 0}
    dice: red 1, red 1
    run:
      - open_period()
      - expect timeouts_left(home) == 3 and timeouts_left(away) == 3
      - take_timeout(home)
      - period = 6
      - open_period()
    expect: [timeouts_left(home) == 3, timeouts_left(away) == 3]
