format: 1
title: Small ball
for: basketball
lineups:
  GSW:
    starters: [Kuminga]
    minutes: {Curry: 40, Poole: 0}
    out: [Thompson]
  home:
    starters: {PG: Love}
    out: Mitchell
