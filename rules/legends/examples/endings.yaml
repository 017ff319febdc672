format: 1
about: How the automatic coach ends a game. The home team has the ball.
source: ours

examples:
  down three on the last possession, he calls a three:
    given: {period: 4, seconds_left: 3, possessions_left: 0, away.score: 3, home.timeouts: 0}
    dice: d100 10, d100 35
    run: next_play()
    expect: home.score == 3
    says: draw up a play for a three

  down two, he calls a two:
    neutral: true
    given: {period: 4, seconds_left: 3, possessions_left: 0, away.score: 2, home.timeouts: 0}
    dice: d100 10, d100 50
    run: next_play()
    expect: home.score == 2
    says: draw up a play for a two

  when it is tied, he calls a two only if that idles no hoard of cubes:
    neutral: true
    given: {period: 4, seconds_left: 3, possessions_left: 0}
    run: [expect shot_to_call(home) == 2, home.coaching_cubes = 3]
    expect: shot_to_call(home) is none

  he pays nothing for a free throw that would lose by one, and bids for the rebound instead:
    given: {period: 4, seconds_left: 3, possessions_left: 0, away.score: 2, home.coaching_cubes: 12}
    dice: d100 71, d100 45
    run: ["free_throw_trip(home.stand_in, 1)", expect home.coaching_cubes == 12, rebound(free_throw)]
    expect: [home.score == 0, home.stand_in.orb == 1, home.coaching_cubes == 2]

  he pays for two free throws that would tie:
    given: {period: 4, seconds_left: 3, possessions_left: 0, away.score: 2, home.coaching_cubes: 12}
    dice: d100 71, d100 73
    run: free_throw_trip(home.stand_in, 2)
    expect: [home.score == 2, home.coaching_cubes == 9]

  with the lead and the last possession, nobody spends a cube:
    given: {period: 4, seconds_left: 3, possessions_left: 0, home.score: 1, home.coaching_cubes: 9, away.coaching_cubes: 9}
    dice: d100 51, d100 50
    run: [field_goal_attempt(2), field_goal_attempt(2)]
    expect: [home.score == 3, home.coaching_cubes == 9, away.coaching_cubes == 9]

  ahead in a close finish he saves his cubes for defense, and tied he spends them:
    given: {period: 4, seconds_left: 2:00, home.score: 1, home.coaching_cubes: 9}
    run: ["expect not worth_bidding(home, 1, 2)", away.score = 1]
    expect: worth_bidding(home, 1, 2)

  once the game is conceded, nobody presses and the winner leaves the dice alone:
    given: {period: 4, seconds_left: 2:00, home.score: 25, home.coaching_cubes: 9, "away.cubes[to_steal]": 3}
    dice: d100 51
    run: field_goal_attempt(2)
    expect: [home.score == 25, home.coaching_cubes == 9, not worth_pressing(away)]
