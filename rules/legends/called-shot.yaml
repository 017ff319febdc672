format: 1
about: A call is made before an action roll, and covers that roll and its shot.
source: What Can You Do as a Coach?

state:
  called_shot:
    about: 2 or 3, when the offense will take no other shot.
    per: game
    type: number or none

values:
  field_goal_rolls: {gives: list of kind_of_roll, is: "(two_point_roll, three_point_roll, fouled_shot_roll)"}
  can_call_three:
    given: {team: side}
    is: three_point_line and team.3PT.percent > 0
  callable_shots:
    given: {team: side}
    is: 2 to (3 if can_call_three(team) else 2)

decisions:
  call_shot:
    given: {team: side}
    asks: team
    question: Call for a two or a three? You could spend no cubes on it.
    among: callable_shots(team)
    may_pass: true
    auto: shot_to_call(team)

plays:
  offer_called_shot:
    - called_shot = call_shot(offense)
    - if called_shot is not none: announce shot_called(called_shot)

modifiers:
  no_cubes_on_a_called_shot:
    changes: may_spend
    when: called_shot is not none and team is offense and (kind in field_goal_rolls or kind is action_number_roll)
    to: false
  called_shot_doubles_the_defense:
    changes: coaching_step
    when: called_shot is not none and team is defense and kind in field_goal_rolls
    to: 2 * it

events:
  shot_called:
    given: {points: number}
    text: "{offense.id} draw up a play for a {'two' if points == 2 else 'three'}."
