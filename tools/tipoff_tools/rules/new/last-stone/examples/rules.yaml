format: 1
examples:
  a hit that sticks swaps one stone for another:
    given: {away.stones: 2, home.skip.aim: 5-9}
    answers: {call_a_hit: true}
    dice: 2d6 9, d6 4
    run: throw(home.skip)
    expect: [away.stones == 1, home.stones == 1]
  the side that scores gives up the hammer:
    given: {hammer: home, home.stones: 3, away.stones: 1}
    run: count_stones()
    expect: [home.score == 2, hammer is away]
  a blank end keeps the hammer:
    given: {hammer: home, home.stones: 1, away.stones: 1}
    run: count_stones()
    expect: [home.score == 0, hammer is home]
