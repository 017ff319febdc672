format: 1
about: The home team has the ball. It makes twos on 50, threes on 35 and free throws on 69, and rebounds on 25.
source: What Can Coaching Points Do?

examples:
  one defensive cube makes a 49 a miss:
    covers: [coaching-shot]
    neutral: true
    given: {away.coaching_cubes: 1}
    dice: d100 49
    answers: {bid: [1]}
    run: field_goal_attempt(2)
    expect: [home.score == 0, away.coaching_cubes == 0]
    says: from 49 to 51

  one cube is too few for a 48 or a 53:
    covers: [coaching-shot]
    given: {home.coaching_cubes: 1, away.coaching_cubes: 1}
    dice: d100 48, d100 53
    never_asks: bid
    run: [field_goal_attempt(2), field_goal_attempt(2)]
    expect: home.score == 2

  two offensive cubes make a 39 a three:
    covers: [coaching-shot]
    given: {home.coaching_cubes: 2}
    dice: d100 39
    answers: {bid: [2]}
    run: field_goal_attempt(3)
    expect: [home.score == 3, home.coaching_cubes == 0]

  one cube makes a free throw of 71 good, or one of 68 a miss:
    covers: [coaching-free-throw]
    given: {home.coaching_cubes: 1, away.coaching_cubes: 1}
    dice: d100 72, d100 71, d100 68
    answers: {bid: [1, 1]}
    run:
      - repeat 3 times: shoot_free_throw(home.stand_in)
    expect: [home.score == 1, home.coaching_cubes == 0, away.coaching_cubes == 0]
    says: [from 71 to 69, from 68 to 70]

  a cube from either bench shifts a rebound roll by two:
    covers: [coaching-rebound]
    given: {home.coaching_cubes: 1, away.coaching_cubes: 1}
    dice: d100 27, d100 24
    answers: {bid: [1, 1]}
    run: [rebound(field_goal), expect home.stand_in.orb == 1, rebound(field_goal), expect away.stand_in.drb == 1]
    says: [from 27 to 25, from 24 to 26]

  bids of 1, 2 and 3 take a 38 to 40, 36 and 42, and only the winner pays:
    covers: [bidding, bidding-payment]
    given: {home.3PT: 38, home.coaching_cubes: 10, away.coaching_cubes: 10}
    dice: d100 38
    answers: {bid: [1, 2, 3, none]}
    run: field_goal_attempt(3)
    expect: [home.score == 0, away.coaching_cubes == 7, home.coaching_cubes == 10]
    says: [from 38 to 40, making it 36, making it 42]

  a counter must be higher, so a coach with no more than the bid is not asked:
    covers: [bidding, bidding-payment]
    given: {home.coaching_cubes: 3, away.coaching_cubes: 3}
    dice: d100 50
    answers: {bid: [1, 3]}
    run: field_goal_attempt(2)
    expect: [home.score == 2, home.coaching_cubes == 0, away.coaching_cubes == 3]

  an action roll costs two coaching cubes a number:
    covers: [coaching-other-roll]
    given: {home.coaching_cubes: 6}
    dice: d100 30, d100 1, d100 1, d100 1
    answers: {move_roll: [33], bid: [6]}
    run: ["expect 33 not in affordable_moves(home, 29)", action_roll()]
    expect: [home.score == 3, home.coaching_cubes == 0]

  a counter on an action roll is two higher, and puts the roll back:
    covers: [coaching-other-roll, bidding]
    given: {home.coaching_cubes: 5, away.coaching_cubes: 4}
    dice: d100 62
    answers: {move_roll: [61], bid: [2, 4]}
    run: action_roll()
    expect: [home.stand_in.tov == 1, home.coaching_cubes == 5, away.coaching_cubes == 0]

  one cube more is not enough to counter on an action roll:
    covers: [coaching-other-roll]
    given: {home.coaching_cubes: 2, away.coaching_cubes: 3}
    dice: d100 62, d100 1, d100 1
    answers: {move_roll: [61], bid: 2}
    run: action_roll()
    expect: [home.score == 2, away.coaching_cubes == 3]

  the roll for two or three costs two coaching cubes a number:
    covers: [coaching-other-roll]
    given: {home.coaching_cubes: 4}
    dice: d100 63, d100 64
    answers: {change_shot_type: [true], bid: [4]}
    run:
      - let first_shot = two_or_three()
      - let second_shot = two_or_three()
      - expect first_shot == 2 and second_shot == 3 and home.coaching_cubes == 0

  no cubes can make a three for a team that has no percentage:
    given: {home.3PT: 0, home.coaching_cubes: 9}
    dice: d100 1
    never_asks: bid
    run: field_goal_attempt(3)
    expect: home.score == 0

  the table hears which roll is bid for, and who pays:
    covers: [bidding-payment]
    given: {home.coaching_cubes: 5}
    dice: d100 52, d100 37
    answers: {bid: [1, 1]}
    run: [field_goal_attempt(2), field_goal_attempt(3)]
    says: [roll for a two from 52 to 50, pay 1 and have 4 left, roll for a three from 37 to 35, pay 1 and have 3 left]

  a shot of 1% may be bought, and a free throw of 99% may be spoiled:
    covers: [coaching-shot, coaching-free-throw]
    given: {home.3PT: 1, home.FT: 99, home.coaching_cubes: 1, away.coaching_cubes: 1}
    dice: d100 3, d100 98
    answers: {bid: [1, 1]}
    run: [field_goal_attempt(3), shoot_free_throw(home.stand_in)]
    expect: [home.stand_in.fg3 == 1, home.stand_in.ft == 0]

  no cubes can spoil a free throw of 100%:
    given: {home.FT: 100, away.coaching_cubes: 9}
    dice: d100 100
    never_asks: bid
    run: shoot_free_throw(home.stand_in)
    expect: home.score == 1

  the roll for two or three may be moved as far as 100, or as far as 1:
    covers: [coaching-other-roll]
    given: {home.shoots_two: 99, away.shoots_two: 1, home.coaching_cubes: 2}
    dice: d100 99, d100 2
    answers: {change_shot_type: [true, true], bid: [2, 2]}
    run:
      - let home_shot = two_or_three()
      - offense = away
      - away.coaching_cubes = 2
      - let away_shot = two_or_three()
      - expect home_shot == 3 and away_shot == 2

  but never off the dice, so a team that takes only one kind of shot keeps to it:
    covers: [coaching-other-roll]
    given: {home.shoots_two: 100, away.shoots_two: 0, home.coaching_cubes: 9, away.coaching_cubes: 9}
    dice: d100 100, d100 1
    never_asks: change_shot_type
    run:
      - let home_shot = two_or_three()
      - offense = away
      - let away_shot = two_or_three()
      - expect home_shot == 2 and away_shot == 3
