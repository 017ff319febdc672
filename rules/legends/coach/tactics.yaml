format: 1
about: When the automatic coach presses and takes a timeout.
source: ours

values:
  worth_pressing:
    about: A press doubles both teams' cubes, so it suits the team with more of them.
    given: {team: side}
    is: team.cubes[to_steal] > team.opponent.cubes[to_foul] and not game_conceded

  # For each timeout that he has, how long before they are lost the coach will take one.
  seconds_early_at_best_moment: 400
  seconds_early_otherwise: 90
  seconds_to_use_timeouts:
    about: How long it is until unused timeouts are lost.
    is: seconds_to_play

set:
  wants_timeout:
    about: >
      Every timeout is a cube, so the coach uses them all, until the game is settled. The best moment is with the
      other team at +2, which wipes out its momentum and gives it no cube.
    is: >
      timeouts_left(team) * (seconds_early_at_best_moment if momentum(team) == -2 else seconds_early_otherwise)
      >= seconds_to_use_timeouts
      and not game_conceded and not (last_possession and lead(team) > 0)

remove:
  reactions: [plan_next_timeout, no_timeout_due_late]
