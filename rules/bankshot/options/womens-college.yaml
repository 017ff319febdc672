format: 1
title: "Women's college: the women's timing, five fouls, and two shots from a quarter's fifth team foul"
about: The book gives the segments. The rest is the NCAA's.
for: bankshot
source: ours
excludes: [wnba]

set:
  period_minutes: 10
  segment_minutes: 5
  foul_limit: 5
  penalty_foul: 5
  late_penalty_foul: none
  team_fouls_carry_into_overtime: true
