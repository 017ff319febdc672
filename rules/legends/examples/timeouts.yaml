format: 1
source: Timeouts

examples:
  only the offense is asked, once before each action roll:
    covers: [timeout-offence-only]
    neutral: true
    given: {gained_by: score}
    dice: d100 36, d100 64
    answers: {call_timeout: [true, true]}
    run: possession()
    expect: [home.timeouts == 5, away.timeouts == 7]

  a timeout moves the meter two toward 0 and gives the caller a cube:
    covers: [timeout-momentum, timeout-caller-cube, timeout-opponent-cube]
    neutral: true
    given: {meter: -2}
    run:
      - take_timeout(home)
      - expect meter == 0 and home.coaching_cubes == 1 and away.coaching_cubes == 0
      - meter = 1
      - take_timeout(home)
      - expect meter == 0
      - meter = 4
      - take_timeout(home)
      - expect meter == 2 and home.coaching_cubes == 3 and away.coaching_cubes == 0

  the other team gets a cube too if it was at +3:
    covers: [timeout-opponent-cube]
    neutral: true
    given: {meter: -3}
    run: take_timeout(home)
    expect: [away.momentum == 1, home.coaching_cubes == 1, away.coaching_cubes == 1]

  both coaches may shift a coaching cube to a box with room:
    covers: [timeout-transfer]
    given:
      home.from_block: +2
      home.cubes[from_block]: 1
      home.coaching_cubes: 0
      away.to_steal: +3
      away.coaching_cubes: 5
    answers: {move_cube: [from_block, to_steal]}
    run: take_timeout(home)
    expect:
      - home.cubes[from_block] == 2 and home.coaching_cubes == 0
      - away.cubes[to_steal] == 1 and away.coaching_cubes == 4

  a box that holds its printed number has no room:
    covers: [timeout-transfer-cap]
    given: {home.from_block: +1, "home.cubes[from_block]": 1, home.to_foul: -1}
    run:
      - expect count(boxes_with_room(home)) == 0
      - home.cubes[from_block] = 0
      - expect from_block in boxes_with_room(home)

  an NBA team has seven timeouts, and at most four in the fourth quarter:
    covers: [timeouts-nba]
    given: {period: 3}
    run:
      - expect timeouts_left(home) == 7
      - period = 4
      - repeat 3 times: take_timeout(home)
      - expect timeouts_left(home) == 1
      - take_timeout(home)
      - expect timeouts_left(home) == 0

  an NBA team has two timeouts in each overtime:
    covers: [timeouts-nba-overtime]
    given: {period: 5, away.timeouts: 0}
    dice: d100 1
    run: open_period()
    expect: [timeouts_left(home) == 2, timeouts_left(away) == 2]

  a WNBA team has two timeouts a half, and carries none over:
    covers: [timeouts-wnba]
    with: [wnba]
    given: {period: 2, away.timeouts: 0}
    dice: d100 1, d100 1
    run:
      - open_period()
      - expect timeouts_left(home) == 2 and timeouts_left(away) == 0
      - period = 3
      - open_period()
      - expect timeouts_left(home) == 2 and timeouts_left(away) == 2
      - period = 5
      - open_period()
      - expect timeouts_left(home) == 1

  a college team has six timeouts, carries four to the second half, and has two an overtime:
    covers: [timeouts-ncaa, timeouts-ncaa-overtime]
    with: [college]
    given: {away.timeouts: 1}
    dice: d100 1
    run:
      - expect timeouts_left(home) == 6
      - period = 2
      - open_period()
      - expect timeouts_left(home) == 4 and timeouts_left(away) == 1
      - period = 3
      - open_period()
      - expect timeouts_left(home) == 2 and timeouts_left(away) == 2

  a high-school team has five timeouts, keeps them, and gains one an overtime:
    covers: [timeouts-high-school, timeouts-high-school-overtime]
    with: [high-school]
    given: {period: 4, away.timeouts: 0}
    dice: d100 1, d100 1
    run:
      - expect timeouts_left(home) == 5
      - period = 5
      - open_period()
      - expect timeouts_left(home) == 6 and timeouts_left(away) == 1
      - period = 6
      - open_period()
      - expect timeouts_left(home) == 7 and timeouts_left(away) == 2

  the table hears what a timeout brings:
    covers: [timeout-opponent-cube, timeout-transfer]
    neutral: true
    given: {meter: -3, home.to_steal: +1}
    answers: {move_cube: [to_steal]}
    run: take_timeout(home)
    says: [Both teams gain 1 cube, momentum is SAM +1, move a coaching cube to TO STEAL]

  a team with no coaching cube has none to move:
    given: {home.from_steal: 0, away.from_steal: 2, away.coaching_cubes: 0}
    never_asks: move_cube
    run: take_timeout(home)
