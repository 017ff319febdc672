format: 1
about: >
  How the automatic coach spends cubes. It weighs the points that a move would swing against what the cubes
  could buy later, so it is thrifty when it has few and the game is young, and spends freely at the end.
source: ours

charts:
  result_worth:
    about: Roughly the points that the offense can expect from each result.
    over: action_result
    rows:
      special: 1.2
      blocked: 0.1
      shot: 1.3
      steal: -0.1
      def_foul: 1.3
      turnover: 0
      off_foul: 0

  roll_stake:
    about: Roughly the points that hang on each kind of roll. An action roll's are worked out from its results.
    over: kind_of_roll
    rows:
      two_point_roll: 1.9
      three_point_roll: 3
      fouled_shot_roll: 1.4
      free_throw_roll: 0.9
      rebound_roll: 1.2
      otherwise: 0

  box_appeal:
    about: How useful a cube is in each box. One that can work on two edges of the chart is worth more.
    over: box
    rows:
      from_steal, from_turnover: 4
      to_steal, to_turnover: 5
      to_foul, from_foul: 4
      from_block, to_block: 2

values:
  shooting_foul_worth: 2.4
  thrift:
    about: The higher this is, the more a move must swing before the coach pays coaching cubes for it.
    is: 28
  box_thrift:
    about: The same for box cubes, which have far fewer chances to be used.
    is: 1
  cubes_to_come:
    about: The coaching cubes that a whole game's timeouts and momentum can be expected to bring.
    is: 10
  farthest_move:
    about: The coach does not think of moving an action roll farther than this.
    is: 4

  seconds_to_play: seconds_left + max(0, regulation_periods - period) * period_minutes * 60
  game_to_play:
    about: The part of a game that is left.
    is: seconds_to_play / regulation_seconds

  action_worth:
    given: {number: number}
    where:
      result: action_chart[number]
    is: shooting_foul_worth if result is def_foul and is_shooting_foul(number) else result_worth[result]
  points_moved:
    about: The points that a move of the action roll gains for the team with or without the ball.
    given: {has_ball: flag, number: number, landing: number}
    is: (action_worth(landing) - action_worth(number)) * (1 if has_ball else -1)
  at_stake:
    given: {kind: kind_of_roll, number: number, wanted: number}
    cases:
      game_is_over: {if: settles_nothing(kind), is: 0}
      action: {if: kind is action_number_roll, is: "abs(points_moved(has_ball = true, number = number, landing = wanted))"}
      otherwise: roll_stake[kind]

  is_a_bargain:
    about: >
      Chances to move a roll come evenly at every price, so what a hoard can afford to pay for a point grows
      with the square root of its size.
    given: {cost: number, points: number, hoard: number, caution: number}
    is: cost * cost * caution * game_to_play < points * points * hoard
  worth_bidding:
    given: {team: side, cost: number, points: number}
    is: >
      is_a_bargain(cost, points, team.coaching_cubes + cubes_to_come * game_to_play, thrift)
      and not has_won(team) and not saves_cubes_for_defense(team)

  tempting_moves:
    about: The moves that are near enough, and gain enough, to be worth a thought.
    given: {has_ball: flag, number: number}
    is: >
      each n in possible_moves(has_ball, number)
      where abs(n - number) <= farthest_move and points_moved(has_ball, number, n) >= 1
  worth_moving:
    given: {team: side, number: number, landing: number}
    where:
      points: points_moved(team is offense, number, landing)
      boxes: boxes_that_can_pay(team, number, landing)
      cost: coaching_cost(team, action_number_roll, number, landing)
    cases:
      game_is_over: {if: settles_nothing(action_number_roll) or has_won(team), is: false}
      with_box_cubes:
        if: count(boxes) > 0
        is: any b in boxes where is_a_bargain(box_cost(b, number, landing), points, team.cubes[b], box_thrift)
      otherwise: cost <= team.coaching_cubes and worth_bidding(team, cost, points)
  best_move:
    given: {team: side, number: number}
    is: >
      best n in tempting_moves(team is offense, number) where worth_moving(team, number, n)
      preferring n closest to number otherwise none

  neediest_box:
    given: {team: side, boxes: list of box}
    is: best b in boxes by box_appeal[b] / (team.cubes[b] + 1)
  box_worth_refilling:
    about: An empty box is worth a coaching cube only while there is time to use it.
    given: {team: side}
    cases:
      too_late: {if: game_to_play < 1 / 2, is: none}
      otherwise: first b in boxes_with_room(team) where team.cubes[b] == 0 and box_appeal[b] >= 4 otherwise none
