format: 1
title: "The WNBA: ten-minute quarters, and two timeouts a half"
for: legends
source: Timeouts
excludes: [college, high-school]

values:
  timeouts_per_half: 2

set:
  period_minutes: 10
  state.timeouts: timeouts_per_half
  timeouts_per_overtime: {source: ours, is: 1}
  seconds_to_use_timeouts: seconds_to_play - (regulation_seconds / 2 if period <= regulation_periods / 2 else 0)

reactions:
  fresh_timeouts:
    on: second_half_started
    do:
      - for team in both_teams: team.timeouts = timeouts_per_half
