format: 1
source: Era Timing Adjustment

examples:
  with no timing option, the first throw of the possession at 9:00 costs its tick:
    covers: [era-timing-none]
    given: {seconds_left: 540}
    dice: d8 5, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 528

  with first-throw-free, an opening throw takes no time though it scores, and a second throw does:
    covers: [era-timing-first-throw]
    with: [first-throw-free]
    dice: d8 5, throw 3 2 1 8, d8 1, throw 1 4 5 8, throw 3 2 1 8
    run:
      - possession()
      - expect home.score == 2 and seconds_left == 720
      - possession()
    expect: seconds_left == 708

  with fourth-possession-free, only the first throw of a team's fourth possession is free:
    with: [fourth-possession-free]
    dice:
      - d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8
      - d8 1, throw 1 4 5 8, throw 3 2 1 8
      - d8 5, throw 3 2 1 8
    run:
      - possession()
      - possession()
      - possession()
      - expect seconds_left == 684
      - possession()
      - expect seconds_left == 672
      - possession()
    expect: seconds_left == 660

  with free-possessions, every throw of the possession at 9:00 is free, and those round it are not:
    covers: [era-timing-free-possessions]
    with: [free-possessions]
    given: {seconds_left: 552}
    dice: d8 5, throw 3 2 1 8, d8 1, throw 1 4 5 8, throw 3 2 1 8, d8 5, throw 3 2 1 8
    run:
      - possession()
      - expect seconds_left == 540
      - possession()
      - expect seconds_left == 540
      - possession()
    expect: seconds_left == 528

  the first possessions at or after 6:00 and 3:00 are free too, and the next quarter starts over:
    covers: [era-timing-free-possessions]
    with: [free-possessions]
    given: {seconds_left: 348, next_mark: 360}
    dice: d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8
    run:
      - possession()
      - expect seconds_left == 348
      - seconds_left = 192
      - possession()
      - possession()
      - expect seconds_left == 180
      - period = 2
      - open_period()
      - seconds_left = 540
      - possession()
    expect: seconds_left == 540

  a 1960s team and a 1970s team have free first throws:
    covers: [era-all-decades]
    with: [first-throw-free, all-decades]
    given: {away.decade: 1960, home.decade: 1970}
    dice: d8 5, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 720

  a 1970s team and a 1980s team have normal timing:
    covers: [era-all-decades]
    with: [first-throw-free, all-decades]
    given: {away.decade: 1970, home.decade: 1980}
    dice: d8 5, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 708

  so they do when the 1980s team is the visitor:
    covers: [era-all-decades]
    with: [first-throw-free, all-decades]
    given: {away.decade: 1980, home.decade: 1970}
    dice: d8 5, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 708

  two teams from 1979 are still 1970s teams:
    covers: [era-all-decades]
    with: [first-throw-free, all-decades]
    given: {away.decade: 1979, home.decade: 1979}
    dice: d8 5, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 720

  a possession that starts a second short of the 9:00 mark is not the free one:
    covers: [era-timing-free-possessions]
    with: [free-possessions]
    given: {seconds_left: 541}
    dice: d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8
    run:
      - possession()
      - expect seconds_left == 529
      - possession()
    expect: seconds_left == 529

  a free possession taken as late as 6:01 leaves the 6:00 mark still to come:
    covers: [era-timing-free-possessions]
    with: [free-possessions]
    given: {seconds_left: 361}
    dice: d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8, d8 5, throw 3 2 1 8
    run:
      - possession()
      - expect seconds_left == 361
      - possession()
      - expect seconds_left == 349
      - possession()
    expect: seconds_left == 349

  overtime has no free possession:
    covers: [era-timing-free-possessions]
    with: [free-possessions]
    given: {period: 5, seconds_left: 180}
    dice: d8 5, throw 3 2 1 8
    run: possession()
    expect: seconds_left == 168
