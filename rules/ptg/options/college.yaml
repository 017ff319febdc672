format: 1
title: "The college game: halves, five fouls, the one-and-one and a longer shot clock"
for: ptg
source: College Game

set:
  regulation_periods: 2
  period_minutes: 20
  foul_limit: 5
  one_and_one_foul: 7
  penalty_foul: 10
  late_penalty_foul: none
  team_fouls_carry_into_overtime: true
  unhurried_throws: 4
