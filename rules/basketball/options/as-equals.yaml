format: 1
title: Teams from different kinds of league may meet, as if those leagues were equally strong
about: It changes no rule of play. Without it, Tipoff refuses such a game.
for: basketball
source: ours
