format: 1
title: "The WNBA: ten-minute quarters"
for: ptg
source: ours
excludes: [college]

set:
  period_minutes: 10
