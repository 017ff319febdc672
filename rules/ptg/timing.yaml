format: 1
about: The clock and the shot clock.
source: Timing/Minutes Played

values:
  tick:
    about: The seconds in one step of the timer.
    is: 12
  throw_seconds:
    about: What the throw about to be made costs. The one after a pass to oneself is free, but only once.
    is: 0 if self_passes == 1 else tick
  unhurried_throws:
    about: How many throws the offense has before the shot clock winds down.
    source: 24-second violations
    is: 3
  hurried:
    about: Whether this throw is the last that the shot clock allows.
    source: 24-second violations
    is: throws > unhurried_throws

state:
  throws:
    about: Throws since the shot clock was reset.
    per: game
    resets: [possession_started, ball_inbounded, offensive_rebound]
  self_passes:
    about: Passes in a row that came back to the passer.
    per: game
    resets:
      - possession_started
      - ball_inbounded
      - offensive_rebound
      - passed
      - steal_failed
      - rare_play_came_up
      - press_ended

reactions:
  count_self_passes:
    on: kept_ball
    do: self_passes += 1

plays:
  shot_clock_violation:
    source: 24-second violations
    do: turn_over(offense.stand_in, 'shot-clock violation')

modifiers:
  hurried_shooter:
    source: 24-second violations
    changes: shoots_on
    when: hurried
    to: min(6, it + 1)
  hurried_shooting:
    about: The numbers after the comma are no good.
    source: 24-second violations
    changes: keeps_extras
    after: tired_shooting
    when: shot is hurried_shot or (shot is forced and hurried)
    to: false
