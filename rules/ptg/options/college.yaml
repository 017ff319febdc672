format: 1
title: "The college game: halves, five fouls, the one-and-one and a longer shot clock"
for: ptg
about: The book gives the halves, the fouls and the shot clock. How team fouls run into overtime is our ruling.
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

state:
  last_ten_minutes_begun: {per: game, start: false}

reactions:
  loose_for_the_last_ten_minutes:
    about: They stand for the fourth quarter, and no break in play marks their start.
    on: possession_started
    when: quarter == 4 and not overtime and not last_ten_minutes_begun
    do:
      - last_ten_minutes_begun = true
      - for p in away.lineup with home.lineup: offer_loose_play(p)
