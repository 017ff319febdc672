format: 1
title: "The WNBA: ten-minute quarters"
for: season-cards
source: ours
excludes: [college]

set:
  period_minutes: 10
