format: 1
title: "The women's game: ten-minute quarters of five-minute segments"
about: The book gives the segments. The length of a quarter is the WNBA's.
for: bankshot
source: Game Set Up

set:
  report: {possessive: her}
  period_minutes: 10
  segment_minutes: 5
