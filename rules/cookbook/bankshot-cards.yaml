format: 1
title: Twelve more Action cards that go in to the center
for: bankshot
source: ours

add:
  cards:
    action_deck:
      253-264:
        Matchup: C vs defender
        Scorer on Assist: C
        Assisted by: G1 (9) or HIGH
        Rebound: High at C
        Loose ball foul: C
        Turnover: three seconds
        Press: Fast Break
