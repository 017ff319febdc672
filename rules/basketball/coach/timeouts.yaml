format: 1
about: When the automatic coach takes a timeout.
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
  never_due:
    about: A time that no game reaches.
    is: regulation_seconds * 100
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
