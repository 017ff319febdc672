format: 1
title: "The WNBA: 10-minute quarters of 50 cards"
for: strat
source: ours

set:
  report: {possessive: her}
  period_minutes: 10
