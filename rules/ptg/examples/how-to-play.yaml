format: 1
source: How To Play

examples:
  the home team wins the opening jump on a red 3, and the jump takes no time:
    covers: [jump-ball]
    dice: red 3, ...
    run: game()
    expect: [offense is home, seconds_left == 720]

  the visitors win the opening jump on a red 4:
    covers: [jump-ball]
    dice: red 4, ...
    run: game()
    expect: offense is away

  the jump's loser starts the second and third quarters, and its winner the fourth:
    dice: red 6
    run:
      - open_period()
      - period = 2
      - open_period()
      - expect offense is home
      - period = 3
      - open_period()
      - expect offense is home
      - period = 4
      - open_period()
    expect: offense is away

  the Possession Chart names a position on 1 to 5:
    covers: [possession-chart]
    never_asks: choose_handler
    dice: d8 1, d8 2, d8 3, d8 4, d8 5
    run:
      - for p in home.lineup:
          - start_possession()
          - expect handler is p

  the Possession Chart offers only the guards on 6, and anyone on 7 or 8:
    covers: [possession-chart]
    rules:
      set:
        choose_handler: best p in players by p.size
    dice: d8 6, d8 7, d8 8
    run:
      - start_possession()
      - expect handler is home.SG
      - start_possession()
      - expect handler is home.C
      - handler = home.PG
      - start_possession()
    expect: handler is home.C

  a player shoots when blue equals his OFF, and reads his BH column when it is one more:
    covers: [shot-indicator]
    given: {handler: home.C}
    dice: throw 2 3 1 8, throw 1 4 1 8
    run:
      - next_throw()
      - expect home.C.fga == 1
      - next_throw()
    expect: [home.C.fga == 1, handler is home.PG]

  the center scores on the game's first throw, and the visitors roll for the ball:
    covers: [inbound-after-score, two-point-shot, throw-costs-tick]
    dice: red 2, d8 5, throw 3 2 1 8, d8 4
    run:
      - open_period()
      - possession()
      - expect home.C.pts == 2 and seconds_left == 708
      - offense = defense
      - start_possession()
    expect: [handler is away.PF, seconds_left == 708]

  the other team rolls for the ball after a made last free throw:
    covers: [inbound-after-score]
    given: {seconds_left: 600}
    dice: d8 5, throw 3 4 1 8, 2d6 7, 2d6 5, 2d6 6, d8 2, ...
    run: period()
    expect: [home.score == 3, offense is away, handler is away.SG]

  the center misses the game's first shot, and the visitors' power forward rebounds:
    covers: [rebound-position, rebound-contest, defensive-rebound]
    answers: {run_fast_break: false}
    dice: red 2, d8 5, throw 6 2 1 8, black 4, black 6, d8 2, ...
    run: game()
    expect: [home.C.fga == 1, home.score == 0, away.PF.drb == 1, handler is away.SG]
