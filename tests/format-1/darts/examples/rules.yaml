format: 1
examples:
  a double counts twice:
    dice: throw 6 5, d100 50
    answers: {go_again: false}
    run: visit(home.first_up)
    expect: [home.score == 40, home.first_up.hits == 1]
    says: What a dart!
  a heckle costs what its card says, and ends the visit:
    given: {home.score: 10, home.streak: 1}
    dice: throw 2 2, 2d6 3, crowd 3
    never_asks: go_again
    run: visit(home.first_up)
    expect: [home.score == 6, count(heard) == 1]
