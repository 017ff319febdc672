format: 1
about: How the automatic coach reads the score and the clock. Each game's decisions lean on these.
source: ours

state:
  timeout_due:
    about: The coach takes a timeout in each of the first three quarters, once `elapsed` reaches this.
    per: side
    start: quarter_seconds * (0.4 if side is home else 0.7)

values:
  never_due:
    about: A time that no game reaches.
    is: regulation_seconds * 100
  endgame:
    about: The last three minutes of a period that may be the last.
    is: seconds_left <= 180 and last_period and clock_runs
  still_has_hope:
    given: {team: side}
    is: -lead(team) <= 4 + seconds_left / 8
  chasing:
    about: Behind by too much to wait for the game to come round, but not by too much to try.
    given: {team: side}
    is: endgame and -lead(team) > 1 + seconds_left / 20 and still_has_hope(team)
  must_foul:
    about: Behind, with too little time left to get the ball back often enough.
    given: {team: side}
    is: endgame and lead(team) < 0 and seconds_left <= min(72, 18 - 6 * lead(team)) and still_has_hope(team)
  needs_three:
    given: {team: side}
    is: endgame and -lead(team) >= max(3, seconds_left / 12) and still_has_hope(team)
  sitting_on_lead:
    given: {team: side}
    is: endgame and lead(team) > 0

  wants_timeout:
    about: To stop a run, or to take the one that is due. The last is kept for a final shot.
    given: {team: side}
    is: (team.opponent.run >= 9 or elapsed >= team.timeout_due) and timeouts_left(team) > 1

reactions:
  plan_next_timeout:
    on: timeout_called
    do:
      - if quarter >= 3: team.timeout_due = never_due
      - else: team.timeout_due = quarter_seconds * (quarter + (0.4 if team is home else 0.7))
  no_timeout_due_late:
    about: A game that starts from a situation owes none from earlier quarters.
    after: warm_up
    when: began_at > 0
    do:
      - for team in both_teams: team.timeout_due = never_due
