format: 1
about: Options that are not in the rule book.
source: ours

examples:
  with fresh-sums a shot takes a new red and blue, in no extra time:
    with: [fresh-sums]
    given: {handler: home.C}
    dice: throw 6 2 1 8, pair 6 6, throw 3 2 1 8, pair 6 2
    run:
      - next_throw()
      - expect home.score == 2 and seconds_left == 708
      - next_throw()
    expect: [home.score == 2, home.C.fga == 2]

  with fresh-sums the BH column takes a new sum:
    with: [fresh-sums]
    given: {handler: home.C}
    dice: throw 4 4 1 8, 2d6 2
    run: next_throw()
    expect: [home.C.tov == 0, handler is home.PG]

  with fresh-sums a fast break rolls apart for its sum, its shooter and its defender:
    with: [fresh-sums]
    given: {away.SF.DEF: 5}
    dice: throw 4 4 1 8, 2d6 5, red 2, blue 3, pair 3 2
    run: fast_break(home.C)
    expect: [home.SG.fga == 1, home.score == 0]

  with d8-handling a 1 is a pass and a 6 is a turnover, whatever red and blue say:
    with: [d8-handling]
    teams: {away: d8-cards, home: d8-cards}
    given: {handler: home.C}
    dice: throw 2 4 1 8, d8 1, throw 6 6 1 8, d8 6
    run:
      - next_throw()
      - expect handler is home.PG
      - next_throw()
    expect: home.PG.tov == 1

  with d8-handling the press and the fast break read a d8 too:
    with: [d8-handling]
    teams: {away: d8-cards, home: d8-cards}
    given: {handler: home.C}
    dice: d8 5, throw 2 6 1 8, d8 4, pair 3 2
    run:
      - full_court_press()
      - fast_break(home.C)
    expect: [home.C.tov == 1, home.SG.pts == 2]

  with no-threes a three-point shooter takes a two, and nobody may force or heave:
    with: [no-threes]
    given: {handler: home.C, home.C.OFF: 3 (8)}
    never_asks: [force_three, try_a_three]
    dice: throw 3 2 1 1
    run: next_throw()
    expect: [home.score == 2, home.C.fg3a == 0]

  with no-threes the long shots on our charts are twos:
    with: [no-threes]
    given: {handler: home.SG, home.SG.OFF: 3 (8)}
    dice: all_four 20, pair 3 3, all_four 28
    run:
      - rare_play()
      - rare_play()
    expect: [home.score == 4, home.SG.fg3a == 0]

  with elam-ending the clock goes off at 4:00, and the target is the leading score plus 8:
    with: [elam-ending]
    given: {period: 4, seconds_left: 252, home.score: 80, away.score: 90}
    dice: d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8
    run:
      - possession()
      - expect target is none
      - possession()
    expect: [target == 98, seconds_left == 240]

  with elam-ending the game ends on reaching the target, with a free throw still owed:
    with: [elam-ending]
    given: {period: 4, seconds_left: 240, clock_runs: false, target: 98, home.score: 96}
    dice: d8 5, throw 3 4 1 8, 2d6 7, 2d6 5
    run: game()
    expect: [home.score == 98, home.C.fta == 0]
    says: Final

  on a team that mixes seasons, each player's misses drop by the gap from his own season:
    given: {home.league_scoring: 110, away.league_scoring: 110, home.C.league_scoring: 100}
    dice: era_die 13, era_die 12
    run:
      - miss_shot(home.PG, 2)
      - miss_shot(home.C, 2)
      - expect home.score == 0
      - miss_shot(home.C, 2)
    expect: home.C.pts == 2

  a modern player who joins an old team gains nothing by it, and both teams rise to his era:
    given: {home.league_scoring: 100, away.league_scoring: 100, home.C.league_scoring: 110}
    run: nothing
    expect: [era_gap(home.C) == 0, era_gap(home.PG) == 10, era_gap(away.C) == 10]

  a drafted team goes by its players' seasons, and a card of no season gets no help:
    teams: {home: drafted}
    given: {away.league_scoring: 110, home.C.league_scoring: 100}
    run: nothing
    expect: [era_gap(home.C) == 10, era_gap(home.PG) == 0, era_gap(away.C) == 0]

  league scoring is counted as if offenses got three rebounds in ten:
    run:
      - >
        let league = season_line(name = '', id = '', season = '', position = (), inches = 0, games = 1, starts = 0,
        minutes = 240, pts = 110, fg = 55, fga = 100, fg3 = 0, fg3a = 0, ft = 0, fta = 0, orb = 5, drb = 45, ast = 0,
        stl = 0, blk = 0, tov = 15, pf = 0)
      # It had 110 possessions, and with 15 of the 50 rebounds it would have had 100.
      - expect carded_league_scoring(league) == 110

  no run is told of once the clock has run out:
    with: [real-leads]
    given: {period: 4, seconds_left: 0, away.score: 8, handler: home.PG}
    dice: all_four 23
    run: rare_play()
    says: Time runs out
    never_says: [hot, push, urgency]
