format: 1
source: Free Throws

examples:
  an FT line of 2-8 is good on 8 and misses on 9:
    covers: [free-throw]
    dice: 2d6 8, 2d6 9
    run:
      - shoot_free_throw(home.C)
      - expect home.score == 1
      - shoot_free_throw(home.C)
    expect: [home.score == 1, home.C.fta == 2]

  the clutch number is good from 4:00 of the fourth quarter, and no other number is:
    covers: [clutch-free-throw]
    given: {period: 4, seconds_left: 252, home.C.FT: 2-8 (11)}
    dice: 2d6 11, 2d6 11, 2d6 10
    run:
      - shoot_free_throw(home.C)
      - expect home.score == 0
      - seconds_left = 240
      - shoot_free_throw(home.C)
      - shoot_free_throw(home.C)
    expect: home.score == 1

  the clutch number is good with a lead of 10, and no longer once that makes it 11:
    covers: [clutch-free-throw]
    given: {period: 4, seconds_left: 120, home.score: 10, home.C.FT: 2-8 (11)}
    dice: 2d6 11, 2d6 11
    run: free_throw_trip(home.C, 2)
    expect: home.score == 11

  the clutch number waits for the last four minutes of overtime, and never counts in the third quarter:
    covers: [clutch-free-throw]
    given: {period: 3, seconds_left: 60, home.C.FT: 2-8 (11)}
    dice: 2d6 11, 2d6 11, 2d6 11
    run:
      - shoot_free_throw(home.C)
      - period = 5
      - seconds_left = 252
      - shoot_free_throw(home.C)
      - expect home.score == 0
      - seconds_left = 240
      - shoot_free_throw(home.C)
    expect: home.score == 1

  the game is on the line at 4:00, and not a second sooner:
    covers: [clutch-free-throw]
    given: {period: 4, seconds_left: 4:01}
    run: [expect not clutch, spend_time(1), expect clutch]
