format: 1
title: A playoff or tournament game, in which players go one level up the Playing Time Chart
for: strat
source: Playing Time/Fatigue Rules

set:
  playoff_game: true
