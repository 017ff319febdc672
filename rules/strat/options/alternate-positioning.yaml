format: 1
title: After a 17-20, a player with stars and an I shoots from his other spot
for: strat
source: Alternate Positioning

modifiers:
  out_of_position:
    changes: stands_inside
    when: d20 in 17-20 and shooter.Spots.stars > 0 and shooter.Spots.inside
    to: not it
