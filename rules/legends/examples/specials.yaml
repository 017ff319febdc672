format: 1
source: What Can Happen on a Play; How Is Timing Done?

examples:
  a Special is a new roll, low for the offense and high for the defense:
    covers: [special]
    neutral: true
    dice: d100 50, d100 41, d100 1, d100 59, d100 100, d100 97
    run:
      - action_roll()
      - expect home.momentum == 2
      - meter = 0
      - action_roll()
      - expect away.momentum == 2
      - action_roll()
    expect: away.stand_in.stl == 1

  a Special may fill a box past its printed number:
    covers: [special-cubes]
    given: {home.from_block: +1}
    dice: d100 2, d100 30
    run: [warm_up(), action_roll()]
    expect: home.cubes[from_block] == 3

  one more possession goes to the team that is going first:
    covers: [special-plus-possession]
    neutral: true
    given: {seconds_left: 29}
    dice: d100 64, d100 50, d100 43, d100 64, d100 64
    run: period()
    expect: [home.possession_number == 2, away.possession_number == 1]

  one possession fewer comes from the team that is going second:
    covers: [special-minus-possession]
    neutral: true
    given: {seconds_left: 58}
    dice: d100 50, d100 54, d100 64, d100 64, d100 64
    run: period()
    expect: [home.possession_number == 2, away.possession_number == 1]

  two more possessions are one each:
    covers: [special-two-possessions]
    neutral: true
    given: {seconds_left: 29}
    dice: d100 50, d100 48, d100 64, d100 64, d100 64, d100 64
    run: period()
    expect: [home.possession_number == 2, away.possession_number == 2]

  two possessions fewer are one each:
    covers: [special-two-possessions]
    neutral: true
    given: {seconds_left: 58}
    dice: d100 50, d100 51, d100 64, d100 64
    run: period()
    expect: [home.possession_number == 1, away.possession_number == 1]

  a possession that has begun is played out:
    neutral: true
    given: {seconds_left: 10}
    dice: d100 50, d100 51, d100 64
    run: period()
    expect: [home.stand_in.tov == 1, away.possession_number == 0, seconds_left == 0]

  a technical foul on the offense is a free throw for the defense, which may move the roll:
    given: {home.coaching_cubes: 0, away.coaching_cubes: 1}
    dice: d100 99, d100 100, d100 71
    answers: {bid: 1}
    run: action_roll()
    expect: [away.score == 1, offense is home]

  the home crowd is worth three cubes to the visitors' one:
    given: {home.coaching_cubes: 0}
    dice: d100 34, d100 61
    run: [special_play(), special_play()]
    expect: [home.coaching_cubes == 3, away.coaching_cubes == 1]
