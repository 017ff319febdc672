# How to read these files. Unless an example says otherwise, both teams are teams/sample.yaml, it is the
# start of the first quarter, and the home team has the ball. A throw is written red, blue, black, white.
format: 1
source: Set Up

examples:
  play uses two six-sided dice and two eight-sided dice:
    covers: [dice]
    dice: throw 6 5 8 7
    run:
      - let dice = roll throw
      - expect dice.red == 6 and dice.blue == 5 and dice.black == 8 and dice.white == 7
    expect:
      - count(outcomes(red)) == 6 and count(outcomes(blue)) == 6
      - count(outcomes(black)) == 8 and count(outcomes(white)) == 8 and count(outcomes(d8)) == 8

  each team lines up from point guard to center:
    covers: [lineup]
    run: warm_up()
    expect:
      - count(home.lineup) == 5 and count(away.lineup) == 5
      - home.lineup[1] is home.PG and home.lineup[2] is home.SG and home.lineup[3] is home.SF
      - home.lineup[4] is home.PF and home.lineup[5] is home.C
      - home.PG is home.roster[1] and home.C is home.roster[5]

  of two forwards the better rebounder is the power forward:
    covers: [positions]
    given: {home.SF.position: F, home.PF.position: F, home.SF.DR: 9, away.SF.position: F, away.PF.position: F,
            away.PF.DR: 9}
    run: warm_up()
    expect: home.PF is home.roster[3] and away.PF is away.roster[4]

  the position before the slash decides where a player lines up:
    covers: [positions]
    given: {home.PF.position: C/PF, home.C.position: PF/C}
    run: warm_up()
    expect: home.C is home.roster[4] and home.PF is home.roster[5]

  a player out of position keeps his ratings and meets the opponent in his slot:
    covers: [positions, matchup]
    given: {away.PG.DEF: 4}
    dice: throw 2 2 1 8, throw 1 2 1 8
    run:
      - home[PG] = home.roster[5]
      - handler = home.PG
      - next_throw()
      - expect home.score == 0
      - next_throw()
    expect: home.roster[5].pts == 2

  a drafted team plays each card with its own DEF number:
    covers: [draft-same-rules, matchup]
    given: {away.PG.DEF: 4, away.C.DEF: 5}
    dice: pair 2 2, pair 3 2, pair 2 2, pair 3 2
    run:
      - guarded_two(home.PG)
      - expect home.PG.fg == 0
      - guarded_two(home.PG)
      - guarded_two(home.C)
      - expect home.C.fg == 1
      - guarded_two(home.C)
    expect: [home.PG.fg == 1, home.C.fg == 1]
