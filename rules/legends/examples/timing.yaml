format: 1
source: How Is Timing Done?; Play of the Game

examples:
  the two ratings give the possessions, and the first quarter of a half takes the odd one:
    covers: [possession-count]
    given: {home.possession_rating: 104, away.possession_rating: 98}
    run:
      - expect possessions_per_half == 51 and possessions_each == 26
      - period = 2
      - expect possessions_each == 25
      - period = 5
      - expect possessions_each == 11
    expect: possessions_chart[201] == 50

  a college half has them all:
    covers: [possession-count]
    with: [college]
    given: {home.possession_rating: 70, away.possession_rating: 66}
    expect: [possessions_each == 34, possessions_to_play == 68]

  the tip decides who goes first:
    covers: [tip-off]
    dice: d100 51, d100 50
    run: [open_period(), expect offense is away, open_period(), expect offense is home]

  the teams take turns, and the period ends when both have had them all:
    covers: [alternate-turns, period-end]
    neutral: true
    rules:
      rows:
        possessions_chart: {200: 4}
    dice: d100 51, d100 64, d100 28, d100 64, d100 28
    run: period()
    expect:
      - away.possession_number == 2 and home.possession_number == 2
      - away.stand_in.stl == 2 and home.stand_in.stl == 0
      - seconds_left == 0 and round(elapsed) == 720

  the turns run on between quarters:
    covers: [alternate-turns]
    given: {period: 2, offense: away, tip_winner: away}
    run: [open_period(), expect offense is away, period = 4, offense = home, open_period(), expect offense is home]

  the pros tip off again after halftime:
    covers: [second-half-pro]
    given: {period: 3, tip_winner: away, home.possession_number: 50}
    dice: d100 51
    run: open_period()
    expect: [offense is away, home.possession_number == 0]

  in college the loser of the tip starts the second half:
    covers: [second-half-amateur]
    with: [college]
    given: {period: 2, tip_winner: home, offense: home}
    run: open_period()
    expect: offense is away

  in high school too, and fouls are counted by the half:
    covers: [second-half-amateur]
    with: [high-school]
    given: {period: 2, tip_winner: home, offense: home, home.team_fouls: 5}
    run: [open_period(), expect home.team_fouls == 5, period = 3, open_period()]
    expect: [offense is away, home.team_fouls == 0]

  in college the seventh foul of a half is a one-and-one:
    with: [college]
    neutral: true
    given: {away.team_fouls: 5}
    dice: d100 36, d100 36, d100 99, d100 99
    run: possession()
    expect: [home.stand_in.fta == 1, away.stand_in.drb == 1]

  a game joined part-way works out its possessions from the clock:
    given: {period: 4, seconds_left: 144}
    expect: possessions_to_play == 10

  with the clock off, possessions do not run out:
    with: [elam-ending]
    neutral: true
    given: {period: 4, seconds_left: 10, home.timeouts: 0, away.timeouts: 0}
    rules:
      set: {target_margin: 2}
    dice: d100 64, d100 64, d100 10, d100 1, d100 1
    run: game()
    expect: home.score == 2

  a college game opens with a tip, and its halves are 20 minutes:
    covers: [tip-off]
    with: [college]
    dice: d100 51
    run: open_period()
    expect: [offense is away, seconds_left == 20:00]

  a high-school game opens with a tip, and its quarters are 8 minutes:
    covers: [tip-off]
    with: [high-school]
    dice: d100 51
    run: open_period()
    expect: [offense is away, seconds_left == 8:00]

  in a WNBA game of ten-minute quarters, overtime has half a quarter's possessions:
    covers: [possession-count]
    with: [wnba]
    given: {home.possession_rating: 80, away.possession_rating: 80}
    run: [expect seconds_left == 10:00 and possessions_each == 20, period = 5]
    expect: possessions_each == 10

  in college the ninth foul is still a one-and-one, and the tenth is two shots:
    with: [college]
    neutral: true
    given: {away.team_fouls: 8}
    dice: d100 36, d100 99, d100 36, d100 99, d100 1
    run: [action_roll(), expect home.stand_in.fta == 1, action_roll()]
    expect: [home.stand_in.fta == 3, home.score == 1]

  in high school the sixth foul gives no shots, the seventh to the ninth a one-and-one, and the tenth two:
    with: [high-school]
    neutral: true
    given: {away.team_fouls: 5}
    dice: d100 36, d100 36, d100 99, d100 36, d100 99, d100 36, d100 99, d100 36, d100 99, d100 1
    run:
      - action_roll()
      - expect home.stand_in.fta == 0
      - repeat 3 times: action_roll()
      - expect home.stand_in.fta == 3
      - action_roll()
    expect: [home.stand_in.fta == 5, home.score == 1]

  a game joined with three seconds left still has a possession:
    given: {period: 4, seconds_left: 3}
    expect: possessions_to_play == 1

  with no time left there is no action roll:
    covers: [period-end]
    given: {seconds_left: 0}
    never_asks: [press, foul_on_purpose, call_shot]
    run: next_play()

  four possessions in 2:50 take 40 seconds each, which leaves 10 on the clock for the last:
    given: {seconds_left: 170, possessions_left: 4}
    run:
      - start_possession()
      - expect seconds_left == 130
      - repeat 3 times: start_possession()
    expect: [seconds_left == 10, possessions_left == 0]

  with the clock off, each of a quarter's 48 possessions counts as 15 seconds played:
    given: {clock_runs: false, home.possession_rating: 96, away.possession_rating: 96}
    run: start_possession()
    expect: [elapsed == 15, seconds_left == 720]
