format: 1
about: Our own home-court advantage (HCA) roll. The charts call for one, and do not say how it is made.
source: ours

values:
  hca_edge:
    about: How many faces of the die the home team has beyond its even share of three.
    is: 1

plays:
  hca_roll:
    about: It gives the side that gets the call.
    gives: side
    do: give home if roll one_die <= 3 + (0 if neutral else hca_edge) else away
