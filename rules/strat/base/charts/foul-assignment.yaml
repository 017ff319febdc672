format: 1
about: Our own Foul Assignment Chart, which says who fouled a shooter. It is not the publisher's.
source: ours

charts:
  foul_assignment:
    given: {shooter: player}
    roll: check_die
    rows:
      1-4: shot_defender(shooter)
      5-19: helping_defender(shooter, rolled)
      20: defense[defense.inside_spot]

plays:
  helping_defender:
    paper: Counting down from 19, each defender from C to RG has his Help fouls. The rest are the defender on {shooter}
    given: {shooter: player, check: number}
    gives: player
    do:
      - let helpers = (defense.C, defense.LF, defense.RF, defense.LG, defense.RG)
      - give count_off(20 - check, helpers, (p.Help_fouls for p in helpers)) otherwise shot_defender(shooter)
