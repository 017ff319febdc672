format: 1
about: The options that are ours, the home crowd, and teams of different eras. The home team has the ball.
source: ours

examples:
  a Special for a team 16 under par brings it 3 cubes:
    neutral: true
    given: {away.score: 16, home.season_margin: 0, away.season_margin: 0}
    dice: d100 26
    run: special_play()
    expect: [home.coaching_cubes == 3, "home.cubes[from_turnover] == 1"]

  a Special for the other team brings nobody any:
    neutral: true
    given: {away.score: 16, home.season_margin: 0, away.season_margin: 0}
    dice: d100 68
    run: special_play()
    expect: home.coaching_cubes + away.coaching_cubes == 0

  a weak team that trails by what it should gets no help:
    neutral: true
    given: {period: 3, away.score: 15, home.season_margin: -10, away.season_margin: 10}
    dice: d100 26
    run: special_play()
    expect: home.coaching_cubes == 0

  in a close finish the team that is behind takes 10 on any Special:
    neutral: true
    given: {period: 4, seconds_left: 4:00, home.score: 1, home.season_margin: 10, away.season_margin: 0}
    dice: d100 68, d100 26
    run: [special_play(), special_play()]
    expect: [away.coaching_cubes == 20, home.coaching_cubes == 0]

  without real-leads a Special is only what its row says:
    with: [no-real-leads]
    neutral: true
    given: {away.score: 16, home.season_margin: 0, away.season_margin: 0}
    dice: d100 26
    run: special_play()
    expect: home.coaching_cubes == 0

  a court worth 5 points gives 9 cubes for a cheer:
    given: {home.home_edge: 5, home.coaching_cubes: 0}
    run: cheer(home)
    expect: home.coaching_cubes == 9

  nine fouled threes in ten were drives, and are twos:
    with: [few-fouled-threes]
    neutral: true
    dice: d100 90, d100 50, d100 1
    run: fouled_shot(3)
    expect: [home.score == 3, home.stand_in.fg3 == 0]

  a fouled three goes in on half the percentage:
    with: [few-fouled-threes]
    neutral: true
    dice: d100 91, d100 17, d100 1, d100 91, d100 18, d100 1, d100 1, d100 1
    run: [fouled_shot(3), expect home.score == 4, fouled_shot(3)]
    expect: [home.score == 7, home.stand_in.fg3 == 1]

  against a team of a higher-scoring era, a miss may drop:
    neutral: true
    given: {home.league_scoring: 100, away.league_scoring: 108}
    dice: d100 99, era_die 50, d100 99, era_die 1
    run: [field_goal_attempt(2), expect home.score == 0, field_goal_attempt(2)]
    expect: [home.score == 2, home.stand_in.fga == 2]

  the team of the higher-scoring era rolls no more dice:
    neutral: true
    given: {home.league_scoring: 108, away.league_scoring: 100}
    dice: d100 99
    run: field_goal_attempt(2)
    expect: home.score == 0

  with raw-eras neither does:
    with: [raw-eras]
    neutral: true
    given: {home.league_scoring: 100, away.league_scoring: 108}
    dice: d100 99
    run: field_goal_attempt(2)
    expect: home.score == 0

  a beaten team is not said to be rolling on the last possession:
    given: {period: 4, seconds_left: 4, possessions_left: 0, away.score: 8, meter: 4}
    run: [tell_of_swing(home), "gain_momentum(home, 1)"]
    says: earn 1 cube
    never_says: [rolling, just now, push, urgency]
