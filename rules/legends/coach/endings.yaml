format: 1
about: How the automatic coach ends a game. Time is a count of possessions, so the last one is known for what it is.
source: ours

state:
  free_throws_to_come:
    about: Those of this trip to the line, counting the one that is being shot.
    per: game

values:
  last_possession: possessions_left == 0 and last_period and clock_runs
  points_on_offer:
    about: The most that the offense can have scored when it gives up the ball, if this roll goes its way.
    given: {kind: kind_of_roll}
    cases:
      two: {if: kind is two_point_roll, is: 2}
      three: {if: kind is three_point_roll, is: 3}
      free_throw: {if: kind is free_throw_roll, is: free_throws_to_come}
      otherwise: 4
  settles_nothing:
    about: On the last possession, a roll is worth no cubes if the offense has won already, or loses even by making it.
    given: {kind: kind_of_roll}
    is: last_possession and (lead(offense) > 0 or lead(defense) > points_on_offer(kind))
  has_won:
    about: A coach whose opponent has conceded leaves the dice alone.
    given: {team: side}
    is: has_conceded(team.opponent)
  saves_cubes_for_defense:
    about: A coach who leads a close finish will need them for the other team's last shots.
    given: {team: side}
    is: close_finish and team is offense and lead(team) > 0

  worth_calling_a_two:
    about: >
      A two is the likelier shot, but on a call the offense's cubes are idle and the defense's count double. Down two,
      the coach plays for the tie, and counts on no three.
    given: {team: side}
    where:
      twos: two_share(team) / 100
      from_cubes: 2 * (team.coaching_cubes - team.opponent.coaching_cubes)
      on_a_two: twos * (two_point_percent(team) + from_cubes)
      on_a_three: 0 if lead(team) == -2 else (1 - twos) * (three_point_percent(team) + from_cubes)
      if_called: two_point_percent(team) - 4 * team.opponent.coaching_cubes
    is: three_point_line and if_called > on_a_two + on_a_three
  shot_to_call:
    given: {team: side}
    gives: number or none
    cases:
      three: {if: needs_three(team) and can_call_three(team), is: 3}
      two: {if: two_will_do(team) and worth_calling_a_two(team), is: 2}
      otherwise: none

reactions:
  count_the_free_throws:
    before: free_throw_trip
    do: free_throws_to_come = shots
  one_free_throw_fewer:
    on: [free_throw_made, free_throw_missed]
    do: free_throws_to_come = max(1, free_throws_to_come - 1)
