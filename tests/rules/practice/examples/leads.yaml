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

  the teams' average swing bonus is added to the points, but makes no swing at par:
    given: {period: 4, home.score: 3, home.swing_bonus: 8, away.swing_bonus: 2}
    run:
      - expect swing(away) == 0 and swing(home) == 0
      - home.score = 6
      - expect swing(away) == 2 and swing(home) == -2

  a bonus below 0 lets a lead stand:
    given: {period: 4, home.score: 12, home.swing_bonus: -6, away.swing_bonus: -6}
    run: expect swing(away) == 0

  overtime has no swing:
    given: {period: 5, home.score: 12}
    run: expect swing(away) == 0

  a replay whose margins spread a point too wide raises the bonus, once the teams have settled:
    rules:
      values:
        league_of:
          given: {spread: number}
          is: >
            season_line('', '', '', (G, F), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
            home_games = 720, home_lead = 3 * 720, squared_margins = 720 * (spread * spread + 3 * 3))
    # Four for the point, at half polish, trusted 720 / 800.
    expect:
      - round(next_swing_bonus(0, league_of(12), league_of(13), polish = 0.5), 6) == 1.8
      - next_swing_bonus(0, league_of(12), league_of(13), polish = 1) == 0
