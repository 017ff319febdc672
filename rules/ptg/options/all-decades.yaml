format: 1
title: "All-Decades set: first-throw-free applies only when both teams are from the 1960s or 1970s"
about: Write each team's decade in its file, as 1960, 1970, 1980 or 1990.
for: ptg
source: Era Timing Adjustment
requires: [first-throw-free]

layouts:
  team_card:
    fields:
      decade: {type: number, limits: 1940 to 2100, default: 1980}

set:
  first_throw_is_free: away.decade < 1980 and home.decade < 1980
