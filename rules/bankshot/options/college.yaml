format: 1
title: "The college game: halves of five-minute segments, five fouls and the one-and-one"
about: The book gives the segments and the rule for playing safe. The rest is the NCAA's.
for: bankshot
source: Game Set Up
excludes: [wnba, womens-college]

set:
  regulation_periods: 2
  period_minutes: 20
  shot_clock_seconds: 30
  segment_minutes: 5
  foul_limit: 5
  one_and_one_foul: 7
  penalty_foul: 10
  late_penalty_foul: none
  team_fouls_carry_into_overtime: true
  fouls_to_play_safe: 4
  must_play_safe: period == 1 and player.pf >= fouls_to_play_safe
  foul_trouble_lapses: false
