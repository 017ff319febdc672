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
  star_is_waiting:
    about: The finish has begun, and no whistle has let him back on.
    given: {team: side}
    is: >
      close_finish and team.fourth_quarter_timeouts == 0 and team.next_review <= closing_starts
      and (any p in eligible(team) where p.first_string and not p.playing and p.share >= 0.6)
  wants_timeout:
    about: To stop a run, to take the one that is due, or to bring a star back. The last is kept for a final shot.
    given: {team: side}
    is: >
      (team.opponent.run >= run_worth_a_timeout or elapsed >= team.timeout_due or star_is_waiting(team))
      and timeouts_left(team) > 1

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
