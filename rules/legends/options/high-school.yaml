format: 1
title: "High school: eight-minute quarters, the one-and-one, and five timeouts"
for: legends
source: Timeouts; Play of the Game
excludes: [college, wnba]

set:
  period_minutes: 8
  overtime_minutes: {source: ours, is: 4}
  opens_with_jump: period == 1 or overtime
  timeouts_per_game: 5
  most_timeouts_in_fourth_quarter: timeouts_per_game
  timeouts_per_overtime: 1
  overtime_timeouts:
    about: Unused timeouts are kept.
    do:
      - for team in both_teams: team.timeouts += timeouts_per_overtime
  # The book does not give the bonus. This is the one that schools long used, with fouls counted by the half.
  one_and_one_foul: 7
  penalty_foul: 10
  clear_team_fouls:
    when: opens_second_half
