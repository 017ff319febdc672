format: 1
title: In a game by itself, the automatic coach also uses the players whom a team traded away
for: basketball
source: ours

set:
  coach_uses_final_roster: false
