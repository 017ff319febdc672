format: 1
title: "The college game: halves, five fouls and the one-and-one"
for: season-cards
source: ours

set:
  regulation_periods: 2
  period_minutes: 20
  shot_clock_seconds: 30
  foul_limit: 5
  one_and_one_foul: 7
  penalty_foul: 10
  late_penalty_foul: none
  team_fouls_carry_into_overtime: true
  timeouts_per_game: 4
  timeouts_per_overtime: 1
