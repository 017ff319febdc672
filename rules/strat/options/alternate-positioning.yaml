format: 1
title: After a 17-20, a player with stars and an I shoots from his other spot
for: strat
source: Alternate Positioning

values:
  alternate_positioning_on: 17-20

modifiers:
  out_of_position:
    changes: stands_inside
    when: d20 in alternate_positioning_on and shooter.Spots.stars > 0 and shooter.Spots.inside
    to: not it
