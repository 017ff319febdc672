format: 1
title: "The WNBA: ten-minute quarters"
for: season-cards
source: ours
excludes: [college]

set:
  report: {possessive: her}
  period_minutes: 10
