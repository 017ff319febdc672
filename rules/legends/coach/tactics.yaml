format: 1
about: When the automatic coach presses, fouls and takes a timeout.
source: ours

values:
  worth_pressing:
    about: A press doubles both teams' cubes, so it suits the team with more of them.
    given: {team: side}
    is: team.cubes[to_steal] > team.opponent.cubes[to_foul]
  worth_fouling:
    about: A foul saves no time here. Its one use is to give up two free throws instead of a tying three.
    given: {team: side}
    is: possessions_left == 0 and last_period and clock_runs and lead(team) == 3 and can_call_three(team.opponent)

  # For each timeout that he has, how long before they are lost the coach will take one.
  seconds_early_at_best_moment: 400
  seconds_early_otherwise: 90
  seconds_to_use_timeouts:
    about: How long it is until unused timeouts are lost.
    is: seconds_to_play

set:
  wants_timeout:
    about: >
      Every timeout is a cube, so the coach uses them all, unless he is winning a rout. The best moment is with the
      other team at +2, which wipes out its momentum and gives it no cube.
    is: >
      timeouts_left(team) * (seconds_early_at_best_moment if momentum(team) == -2 else seconds_early_otherwise)
      >= seconds_to_use_timeouts
      and not (garbage_time and lead(team) > 0)

remove:
  reactions: [plan_next_timeout, no_timeout_due_late]
