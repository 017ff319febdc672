format: 1
source: Momentum Meter

examples:
  the teams share one meter, with four spots on either side of 0:
    covers: [momentum-track]
    neutral: true
    run:
      - expect meter == 0
      - gain_momentum(home, 4)
      - expect home.momentum == 4 and away.momentum == -4
      - gain_momentum(away, 8)
      - expect away.momentum == 4
    expect: [home.coaching_cubes == 0, away.coaching_cubes == 0]

  a two is one spot, a three is two, and a free throw is none:
    covers: [momentum-two, momentum-three]
    neutral: true
    dice: d100 1, d100 1, d100 1
    run:
      - field_goal_attempt(2)
      - expect home.momentum == 1
      - offense = away
      - field_goal_attempt(3)
      - expect away.momentum == 1
      - shoot_free_throw(away.stand_in)
      - expect away.momentum == 1

  past 4 earns a cube, and 5 falls back to 3 and 6 to 4:
    covers: [momentum-overflow]
    neutral: true
    given: {meter: -4}
    run:
      - gain_momentum(away, 2)
      - expect away.momentum == 4 and away.coaching_cubes == 1
      - gain_momentum(away, 1)
      - expect away.momentum == 3 and away.coaching_cubes == 2
    expect: home.coaching_cubes == 0
    says: for coaching

  halftime puts the meter back to 0:
    covers: [momentum-halftime]
    given: {period: 3, meter: 4}
    dice: d100 1
    run: open_period()
    expect: meter == 0

  the other breaks move the meter three toward 0, and not past it:
    covers: [momentum-quarter]
    given: {period: 2, meter: 4}
    run:
      - open_period()
      - expect meter == 1
      - period = 4
      - meter = -2
      - open_period()
      - expect meter == 0

  a game of halves has no quarter breaks:
    covers: [momentum-quarter, momentum-halftime]
    with: [college]
    given: {period: 2, meter: 4}
    dice: d100 1
    run: [open_period(), expect meter == 0, period = 3, meter = 4, open_period(), expect meter == 4]

  the table is warned when the meter reaches 3:
    neutral: true
    given: {meter: 2}
    run: gain_momentum(home, 1)
    says: Momentum is SAM +3.

  the opening tip is no break, so a game set up with momentum keeps it:
    covers: [momentum-quarter]
    given: {meter: 2}
    dice: d100 1
    run: open_period()
    expect: meter == 2

  it is not warned at 2:
    given: {meter: 1}
    run: gain_momentum(home, 1)
    never_says: Momentum
