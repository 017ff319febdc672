format: 1

examples:
  down two, a team defends while a stop would leave time, and then fouls:
    given: {period: 4, seconds_left: 29, home.score: 100, away.score: 98}
    run:
      - expect not must_foul(away)
      - spend_time(1)
      - expect must_foul(away) and not must_foul(home)

  down six, it fouls sooner:
    given: {period: 4, seconds_left: 54, home.score: 100, away.score: 94}
    run: expect must_foul(away)

  down three it needs a three, and down two a two will do:
    given: {period: 4, seconds_left: 10, home.score: 100, away.score: 97}
    run:
      - expect needs_three(away) and not two_will_do(away)
      - away.score = 98
      - expect two_will_do(away) and not needs_three(away)

  any team holds for the last shot of a quarter:
    given: {period: 2, seconds_left: 24, home.score: 50, away.score: 40}
    run: expect holds_for_last_shot(home) and holds_for_last_shot(away)

  only a tied team holds for the last shot of the game:
    given: {period: 4, seconds_left: 20, home.score: 100, away.score: 100}
    run:
      - expect holds_for_last_shot(away)
      - home.score = 101
      - expect not holds_for_last_shot(away)

  two-for-one is played from 40 seconds to 29:
    given: {seconds_left: 41}
    run:
      - expect not two_for_one(home)
      - spend_time(1)
      - expect two_for_one(home)
      - spend_time(12)
      - expect not two_for_one(home)

  the leader runs out the clock once the shot clock is off:
    given: {period: 4, seconds_left: 25, home.score: 110, away.score: 100}
    run:
      - expect not runs_out_the_clock(home)
      - spend_time(1)
      - expect runs_out_the_clock(home) and not runs_out_the_clock(away)
      - away.score = 97
      - expect runs_out_the_clock(away)

  a conceded game stays conceded while the reserves cut the lead:
    given: {period: 4, seconds_left: 3:00, home.score: 100, away.score: 85}
    run:
      - count_basket(home.C, 2)
      - away.score = 93
      - expect has_conceded(away) and not chasing(away) and not needs_three(away)
      - spend_time(2:15)
      - expect has_conceded(away) and not must_foul(away)

  it is taken up again only if it becomes a close finish:
    given: {period: 4, seconds_left: 3:00, home.score: 100, away.score: 85}
    run:
      - count_basket(home.C, 2)
      - away.score = 92
      - count_basket(away.C, 2)
    expect: [not game_conceded, close_finish]

  nobody concedes while the clock is off:
    given: {period: 4, seconds_left: 1:00, home.score: 100, away.score: 70, clock_runs: false}
    run: expect not game_conceded

  nobody fouls when it is too late to help:
    given: {period: 4, seconds_left: 3, home.score: 100, away.score: 95}
    run:
      - expect not must_foul(away)
      - away.score = 98
      - expect must_foul(away)
      - spend_time(3)
      - expect not must_foul(away)
