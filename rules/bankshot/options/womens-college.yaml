format: 1
title: "Women's college: the women's timing, five fouls, and two shots from a quarter's fifth team foul"
about: The book gives the segments and the rule for playing safe. The rest is the NCAA's.
for: bankshot
source: ours
excludes: [wnba]

set:
  report: {possessive: her}
  period_minutes: 10
  segment_minutes: 5
  foul_limit: 5
  penalty_foul: 5
  late_penalty_foul: none
  team_fouls_carry_into_overtime: true
  fouls_to_play_safe: 4
  must_play_safe: not in_second_half and player.pf >= fouls_to_play_safe
  foul_trouble_lapses: false

examples:
  a fourth foul in the first half forces safe play for the rest of the game:
    given: {period: 2, away.C.pf: 2, away.F1.pf: 3}
    run:
      - charge_team_foul(away.C, home.C, 'Foul')
      - expect not plays_safe(away.C)
      - charge_team_foul(away.C, home.C, 'Foul')
      - period = 3
      - announce period_started
      - charge_team_foul(away.F1, home.C, 'Foul')
    expect: [plays_safe(away.C), not plays_safe(away.F1)]
