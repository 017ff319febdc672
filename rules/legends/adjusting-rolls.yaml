format: 1
about: >
  Moving the action roll with cubes. A roll goes to the nearest number of a neighboring band, and the bands
  are read from the Action Chart, so a house rule that moves one needs no change here.
source: Adjusting Roll Results

charts:
  box_result:
    about: The result that each box is about.
    over: box
    gives: action_result
    quiet: true
    rows:
      from_turnover, to_turnover: turnover
      from_steal, to_steal: steal
      from_block, to_block: blocked
      from_foul, to_foul: def_foul

values:
  fixed_results:
    about: Cubes can neither cause these nor undo them.
    gives: list of action_result
    is: (special, off_foul)
  to_boxes:
    about: These move a roll into their result. The others move a roll out of theirs.
    gives: list of box
    is: (to_foul, to_turnover, to_steal, to_block)
  box_step:
    about: How far one cube from this box moves the roll.
    given: {box: box}
    is: 1

  neighbors:
    about: The numbers just outside a roll's band, where cubes may take it.
    source: ours
    given: {number: number}
    where:
      own: band(action_chart, number)
    is: >
      each n in (own.lowest - 1, own.highest + 1)
      where n in rolls(action_chart)
      and action_chart[n] not in fixed_results and action_chart[number] not in fixed_results
  boxes_for_move:
    about: The boxes that are meant for this move, of those that the team with or without the ball may use.
    given: {has_ball: flag, number: number, landing: number}
    is: >
      each b in (offensive_boxes if has_ball else defensive_boxes)
      where box_result[b] is action_chart[landing if b in to_boxes else number]
  possible_moves:
    about: Where the team with or without the ball could take this roll, if it had the cubes.
    given: {has_ball: flag, number: number}
    is: each n in neighbors(number) where count(boxes_for_move(has_ball, number, n)) > 0

  box_cost:
    given: {box: box, number: number, landing: number}
    is: ceiling(abs(landing - number) / box_step(box))
  boxes_that_can_pay:
    about: One box must pay the whole cost.
    given: {team: side, number: number, landing: number}
    is: >
      each b in boxes_for_move(team is offense, number, landing)
      where team.cubes[b] >= box_cost(b, number, landing)
  affordable_moves:
    given: {team: side, number: number}
    is: >
      each n in possible_moves(team is offense, number)
      where count(boxes_that_can_pay(team, number, n)) > 0
      or team.coaching_cubes >= coaching_cost(team, action_number_roll, number, n)

decisions:
  move_roll:
    given: {team: side, number: number}
    asks: team
    question: >-
      {offense.id} roll {number} ({action_chart[number]}).
      Move it to {joined(('{n} ({action_chart[n]})' for n in affordable_moves(team, number)), ' or ')}?
    when: may_spend(team, action_number_roll)
    among: affordable_moves(team, number)
    may_pass: true
    auto: best_move(team, number)
  pay_from:
    given: {team: side, number: number, landing: number}
    asks: team
    question: "Which box pays to move {number} to {landing}? Pass to bid coaching points instead."
    among: boxes_that_can_pay(team, number, landing)
    may_pass: true
    auto: best b in boxes_that_can_pay(team, number, landing) by team.cubes[b] otherwise none

plays:
  adjust_action_roll:
    about: The side that the roll hurts decides. If the defense lets a shot stand, the offense may still move it.
    source: ours
    given: {number: number}
    gives: number
    do:
      - depending on: action_chart[number]
        cases:
          blocked, steal, turnover: give offer_move(offense, number) otherwise number
          def_foul: give offer_move(defense, number) otherwise number
          shot: give offer_move(defense, number) otherwise offer_move(offense, number) otherwise number
          otherwise: give number

  offer_move:
    about: It gives the final number, or none if the team leaves the roll alone. Box cubes cannot be countered.
    given: {team: side, number: number}
    gives: number or none
    do:
      - let landing = move_roll(team, number)
      - if landing is none: give none
      - let paying = pay_from(team, number, landing)
      - if paying is none: give bidding(team, action_number_roll, number, landing)
      - let cost = box_cost(paying, number, landing)
      - team.cubes[paying] -= cost
      - announce box_cubes_spent(team, paying, cost, number, landing)
      - give landing

events:
  box_cubes_spent:
    given: {team: side, box: box, cost: number, number: number, landing: number}
    text: >-
      {team.id} spend {cost} {box}:
      the {number} ({action_chart[number]}) becomes {landing} ({action_chart[landing]}).
