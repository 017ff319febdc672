format: 1
about: How the automatic coach reads the score and the clock. Each game's decisions lean on these.
source: ours

state:
  timeout_due:
    about: The coach takes a timeout in each of the first three quarters, once `elapsed` reaches this.
    per: side
    start: quarter_seconds * timeout_mark(side)

values:
  timeout_mark:
    about: How far into a quarter a team's timeout is due.
    given: {team: side}
    is: 0.4 if team is home else 0.7
  run_worth_a_timeout: 9
  endgame_seconds: 3:00

  # How fast a team that is behind can gain a point: with luck, by shooting threes, and by playing as usual.
  seconds_a_point_at_best: 8
  seconds_a_point_with_threes: 12
  seconds_a_point_as_usual: 20
  deficit_never_hopeless: 4

  fouling_seconds:
    about: A team that is behind starts to foul with this long left. Each point behind adds six seconds.
    given: {team: side}
    is: min(72, 18 - 6 * lead(team))
  never_due:
    about: A time that no game reaches.
    is: regulation_seconds * 100
  endgame:
    about: The last three minutes of a period that may be the last.
    is: seconds_left <= endgame_seconds and last_period and clock_runs
  still_has_hope:
    given: {team: side}
    is: -lead(team) <= deficit_never_hopeless + seconds_left / seconds_a_point_at_best
  chasing:
    about: Behind by too much to wait for the game to come round, but not by too much to try.
    given: {team: side}
    is: endgame and -lead(team) > 1 + seconds_left / seconds_a_point_as_usual and still_has_hope(team)
  must_foul:
    about: Behind, with too little time left to get the ball back often enough.
    given: {team: side}
    is: endgame and lead(team) < 0 and seconds_left <= fouling_seconds(team) and still_has_hope(team)
  needs_three:
    given: {team: side}
    is: endgame and -lead(team) >= max(3, seconds_left / seconds_a_point_with_threes) and still_has_hope(team)
  sitting_on_lead:
    given: {team: side}
    is: endgame and lead(team) > 0

  wants_timeout:
    about: To stop a run, or to take the one that is due. The last is kept for a final shot.
    given: {team: side}
    is: (team.opponent.run >= run_worth_a_timeout or elapsed >= team.timeout_due) and timeouts_left(team) > 1

reactions:
  plan_next_timeout:
    on: timeout_called
    do:
      - if quarter >= 3: team.timeout_due = never_due
      - else: team.timeout_due = quarter_seconds * (quarter + timeout_mark(team))
  no_timeout_due_late:
    about: A game that starts from a situation owes none from earlier quarters.
    after: warm_up
    when: began_at > 0
    do:
      - for team in both_teams: team.timeout_due = never_due
