format: 1
about: Our own Foul Assignment Chart, which says who fouled a shooter. It is not the publisher's.
source: ours

charts:
  foul_assignment:
    given: {shooter: player}
    roll: check_die
    rows:
      1-9: shot_defender(shooter)
      10-11: defense.RG
      12-13: defense.LG
      14-15: defense.RF
      16-17: defense.LF
      18-19: defense.C
      20: defense[defense.inside_spot]
