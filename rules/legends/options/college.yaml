format: 1
title: "The NCAA: halves, the one-and-one, and six timeouts"
for: legends
source: Timeouts; Play of the Game
excludes: [wnba, high-school]

values:
  timeouts_carried_to_second_half: 4

set:
  regulation_periods: 2
  period_minutes: 20
  opens_with_jump: period == 1 or overtime
  timeouts_per_game: 6
  most_timeouts_in_fourth_quarter: timeouts_per_game
  timeouts_per_overtime: 2
  # The book does not give the bonus, so these are the league's own rules.
  one_and_one_foul: 7
  penalty_foul: 10
  team_fouls_carry_into_overtime: true

reactions:
  lose_spare_timeouts:
    on: second_half_started
    do:
      - for team in both_teams: team.timeouts = min(team.timeouts, timeouts_carried_to_second_half)
