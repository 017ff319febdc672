format: 1
title: FIBA timing and fouls
for: basketball
source: ours

set:
  period_minutes: 10
  foul_limit: 5
  penalty_foul: 5
  late_penalty_foul: none
  team_fouls_carry_into_overtime: true
  offensive_foul_is_team_foul: true
