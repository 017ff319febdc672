format: 1
about: The book says when a Buzzer Beater chart is read. The entries are ours.
source: End of Quarter / End of game

examples:
  put-backs and free throws go on after the last tick, until a throw is needed:
    covers: [period-end]
    given: {seconds_left: 12}
    answers: {use_rebound: put_back}
    dice: d8 1, throw 6 2 1 8, black 8, black 8, pair 4 4, black 8, black 8, pair 3 4, 2d6 5, 2d6 5
    run: period()
    expect: [home.C.orb == 2, home.C.ft == 2]
    says: End of the first quarter

  a pass on the last tick ends the quarter, even a pass to oneself:
    covers: [period-end]
    given: {seconds_left: 12}
    dice: d8 1, throw 1 4 1 8
    run: period()
    says: End of the first quarter

  a rebound after the last tick starts no fast break:
    covers: [period-end]
    given: {seconds_left: 12}
    never_asks: run_fast_break
    dice: d8 1, throw 6 2 1 8, black 8, black 1
    run: period()
    expect: away.C.drb == 1

  down 1 with the ball at 0:00, a team spends a timeout on a last shot, and there is no reply:
    covers: [buzzer-beater, buzzer-beater-roll]
    given: {period: 4, seconds_left: 12, away.score: 1}
    answers: {try_buzzer_beater: true, last_shooter: away.SF}
    dice: d8 1, throw 3 2 1 8, 2d6_and_d8 3 3 5, pair 3 2
    run: period()
    expect: [home.score == 2, away.score == 3, away.SF.pts == 2, timeouts_left(away) == 3]

  a tie and a deficit of 2 read one chart, and a deficit of 3 the other:
    covers: [buzzer-beater-roll]
    given: {period: 4, seconds_left: 0}
    dice: 2d6_and_d8 4, 2d6_and_d8 4, 2d6_and_d8 4
    run:
      - buzzer_beater()
      - away.score = 2
      - buzzer_beater()
      - expect away.SF.stl == 2
      - away.score = 3
      - buzzer_beater()
    expect: [away.SF.stl == 2, away.SG.stl == 1]

  the charts run from 3, an alley-oop, to 20, a sure three:
    covers: [buzzer-beater-roll]
    given: {period: 4, seconds_left: 0, home.SG.OFF: 3 (4)}
    dice: 2d6_and_d8 1 1 1, 2d6_and_d8 6 6 8
    run:
      - buzzer_beater()
      - away.score = 5
      - buzzer_beater()
    expect: [home.C.pts == 2, home.SG.pts == 3]

  a team down 3 can tie the game with a three:
    covers: [buzzer-beater]
    given: {period: 4, seconds_left: 0, away.score: 3, home.SG.OFF: 3 (4)}
    dice: 2d6_and_d8 10, pair 3 2
    run: period()
    expect: home.SG.pts == 3

  a team tied at the end of overtime has its last shot, and a miss has no rebound:
    covers: [buzzer-beater]
    given: {period: 5, seconds_left: 0}
    dice: 2d6_and_d8 6, pair 4 4
    run: period()
    expect: [home.SF.fga == 1, home.score == 0]

  there is no last shot down 4, ahead, out of timeouts or before the fourth quarter:
    covers: [buzzer-beater]
    given: {period: 4, seconds_left: 0, away.score: 4}
    never_asks: try_buzzer_beater
    run:
      - period()
      - home.score = 5
      - period()
      - home.score = 3
      - home.timeouts = 0
      - period()
      - home.timeouts = 1
      - period = 3
      - period()

  a long catch when down 3 shortens the range by one:
    given: {period: 4, seconds_left: 0, away.score: 3, home.SG.OFF: 3 (4)}
    dice: 2d6_and_d8 14, pair 3 2
    run: period()
    expect: [home.SG.fg3a == 1, home.score == 0]

  a defender who bites on the fake gives up three shots:
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: 2d6_and_d8 17, 2d6 5, 2d6 5, 2d6 5
    run: period()
    expect: home.SG.ft == 3

  a foul to give ends the game:
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: 2d6_and_d8 6, d8 1
    run: period()
    expect: [away.PG.pf == 1, home.score == 0]

  one timeout left is enough for a Buzzer Beater chart:
    covers: [buzzer-beater]
    given: {period: 4, seconds_left: 0, away.score: 1, home.timeouts: 1}
    answers: {try_buzzer_beater: true}
    dice: 2d6_and_d8 4
    run: start_possession()
    expect: home.timeouts == 0

  with the clock off there is no buzzer to beat:
    given: {period: 4, seconds_left: 0, clock_runs: false, away.score: 1}
    never_asks: try_buzzer_beater
    dice: d8 1
    run: start_possession()
