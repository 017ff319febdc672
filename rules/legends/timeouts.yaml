format: 1
about: >
  Only the offense calls a timeout, before an action roll. The NBA's allowance is the kit's:
  7 a game, of which the fourth quarter may use 4, and 2 an overtime. The other leagues are options.
source: Timeouts

values:
  timeout_cubes:
    about: The coaching cubes that a timeout brings.
    is: 1
  timeout_pullback:
    about: How far it moves the Momentum Meter toward 0.
    is: 2
  momentum_for_timeout_cube:
    about: With this much momentum, the team that did not call the timeout gets a cube too.
    is: 3
  boxes_with_room:
    about: A cube moved in a timeout may not take a box past its printed number.
    given: {team: side}
    is: each b in every box where team.cubes[b] < printed_number(team)[b]

decisions:
  move_cube:
    given: {team: side}
    asks: team
    question: Move a coaching cube to an adjustment box?
    when: team.coaching_cubes > 0
    among: boxes_with_room(team)
    may_pass: true
    auto: box_worth_refilling(team)

plays:
  give_timeout_cubes:
    given: {caller: side}
    do:
      - let both = momentum(caller.opponent) >= momentum_for_timeout_cube
      - caller.coaching_cubes += timeout_cubes
      - if both: caller.opponent.coaching_cubes += timeout_cubes
      - settle_meter(timeout_pullback)
      - announce timeout_cubes_given(caller, both)
      - for team in (caller, caller.opponent):
          - let chosen = move_cube(team)
          - if chosen is not none:
              - team.coaching_cubes -= 1
              - team.cubes[chosen] += 1
              - announce cube_moved(team, chosen)

events:
  timeout_cubes_given:
    given: {caller: side, both: flag}
    text: >-
      {'Both teams' if both else caller.id} gain {cube_count(timeout_cubes)} for coaching,
      and momentum is {meter_reading}.
  cube_moved:
    given: {team: side, box: box}
    text: "{team.id} move a coaching cube to {box}."

reactions:
  regroup:
    on: timeout_called
    do: give_timeout_cubes(team)

set:
  call_timeout:
    question: >-
      Possession {team.possession_number}, and momentum is {meter_reading}.
      Call a timeout? You have {timeouts_left(team)} left.

replace:
  plays:
    dead_ball:
      about: The kit lets either side call a timeout at a whistle. Here they are called in `next_play`.
      do: nothing

remove:
  reactions: [timeout_after_score]
