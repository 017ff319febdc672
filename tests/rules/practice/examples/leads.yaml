format: 1

examples:
  par grows by quarters to the point spread:
    given: {home.season_margin: 4, away.season_margin: -5}
    run:
      - expect point_spread == 12 and par(home) == 3 and par(away) == -3
      - period = 4
      - expect par(home) == 12

  on neutral ground the court is worth nothing:
    neutral: true
    given: {home.season_margin: 4, home.home_edge: 6}
    run: expect point_spread == 4 and extra_home_points == 0

  the game swings one step for each four points over par:
    given: {period: 4, home.score: 6}
    run:
      - expect swing(away) == 0
      - home.score = 7
      - expect swing(away) == 1 and swing(home) == -1
      - home.score = 60
      - expect swing(away) == 6

  a favorite who leads by too little is due a run:
    given: {period: 4, home.season_margin: 12, home.score: 5}
    run: [expect swing(home) == 2, tell_of_swing(home)]
    says: [PLAIN]

  a team without a margin is given three points of doubt:
    teams: {away: changed}
    given: {period: 4, home.score: 9}
    run: expect swing(away) == 0

  overtime has no swing:
    given: {period: 5, home.score: 12}
    run: expect swing(away) == 0
