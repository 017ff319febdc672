format: 1
about: Called shots, the press, intentional fouls and the automatic coach. The home team has the ball.
source: What Can You Do as a Coach?

examples:
  a called shot needs no roll for two or three, and lasts for one action roll:
    covers: [called-shot]
    neutral: true
    dice: d100 10, d100 1, d100 10, d100 1, d100 10, d100 99, d100 1
    answers: {call_shot: [3, 2, none]}
    run: [next_play(), expect home.score == 3, next_play(), expect home.score == 5, next_play()]
    expect: home.score == 8

  the offense spends nothing on a called shot or its action roll:
    covers: [called-shot-no-cubes]
    given: {home.coaching_cubes: 20, "home.cubes[from_turnover]": 5}
    dice: d100 62, d100 35, d100 51, d100 1, d100 1
    answers: {call_shot: 2}
    never_asks: bid
    run: [next_play(), expect home.stand_in.tov == 1, next_play()]
    expect:
      - home.stand_in.fg == 0
      - not may_spend(home, action_number_roll) and may_spend(home, rebound_roll)

  against a called two, one cube takes a 47 to 51, and there is no counter:
    covers: [called-shot-double, called-shot-no-cubes]
    given: {home.coaching_cubes: 20, away.coaching_cubes: 1}
    dice: d100 15, d100 46, d100 15, d100 47
    answers: {call_shot: 2, bid: [1]}
    run: [next_play(), expect home.score == 2, next_play()]
    expect: [home.score == 2, away.coaching_cubes == 0, "coaching_step(away, rebound_roll) == 2"]
    says: from 47 to 51

  a press lasts until it is called off:
    covers: [press-declaration]
    neutral: true
    dice: d100 64, d100 64, d100 64, d100 64
    answers: {press: [false, true, true, false]}
    run:
      - possession()
      - expect not away.pressing
      - possession()
      - expect away.pressing and not home.pressing
      - possession()
      - expect away.pressing
      - possession()
      - expect not away.pressing
    says: [go to a press, call off the press]

  in a press a TO STEAL cube moves the roll two:
    covers: [press-steal]
    neutral: true
    given: {"away.cubes[to_steal]": 2}
    dice: d100 22
    answers: {press: true, move_roll: 26}
    run: ["expect box_cost(to_steal, 22, 26) == 4", next_play()]
    expect:
      - away.stand_in.stl == 1 and away.cubes[to_steal] == 0
      - box_cost(to_steal, 21, 26) == 3 and box_cost(to_block, 10, 6) == 4

  against a press a TO FOUL cube moves the roll two:
    covers: [press-foul]
    neutral: true
    given: {"home.cubes[to_foul]": 1, home.pressing: true}
    dice: d100 67, d100 1, d100 1, d100 1
    answers: {press: true, move_roll: 69}
    run: ["expect box_cost(to_foul, 67, 69) == 2", next_play()]
    expect: [home.score == 3, "home.cubes[to_foul] == 0", "box_cost(from_turnover, 67, 69) == 2"]

  intentional fouls go on until the bonus, with no action roll:
    covers: [intentional-foul]
    neutral: true
    given: {away.team_fouls: 3}
    dice: d100 1, d100 1
    answers: {foul_on_purpose: [true, true]}
    run: possession()
    expect: [away.team_fouls == 5, home.score == 2, home.possession_number == 1]

  the automatic coach can run both benches, so one person can play:
    covers: [solo-play]
    given: {"away.cubes[to_steal]": 1, home.coaching_cubes: 20}
    dice: d100 33, d100 15, d100 1, d100 51
    run: [action_roll(), action_roll()]
    expect: [away.stand_in.stl == 1, home.score == 2, home.coaching_cubes == 19]

  the automatic coach refuses a steep price early, and pays it on the last possession:
    given: {home.coaching_cubes: 10}
    dice: d100 66, d100 66
    run:
      - field_goal_attempt(2)
      - expect home.score == 0
      - period = 4
      - seconds_left = 3
      - field_goal_attempt(2)
    expect: [home.score == 2, home.coaching_cubes == 2]

  the automatic coach takes no timeout when he is winning a rout:
    given: {period: 4, seconds_left: 60, home.score: 10}
    run: [expect wants_timeout(home), home.score = 30]
    expect: not wants_timeout(home)

  a team with no 3 pt line may still call a two:
    covers: [called-shot]
    neutral: true
    given: {home.3PT: 0, home.shoots_two: 100, away.3PT: 1}
    dice: d100 10, d100 1
    answers: {call_shot: 2}
    run: next_play()
    expect: [home.score == 2, not can_call_three(home), can_call_three(away)]
    says: draw up a play for a two

  the automatic coach of a WNBA team plans to use each half's timeouts within that half:
    with: [wnba]
    run:
      - expect seconds_to_use_timeouts == 20:00
      - period = 2
      - expect seconds_to_use_timeouts == 10:00
      - period = 3
    expect: seconds_to_use_timeouts == 20:00

  the call is for a two or a three, and only for a two by a team that never makes a three:
    covers: [called-shot]
    given: {home.3PT: 0, home.shoots_two: 100}
    expect: [callable_shots(away) == 2-3, count(callable_shots(home)) == 1, 2 in callable_shots(home)]

  the table hears of a press only when it starts or stops:
    covers: [press-declaration]
    given: {away.pressing: true}
    answers: {press: [true, false]}
    run: [offer_press(), offense = away, offer_press()]
    never_says: press
