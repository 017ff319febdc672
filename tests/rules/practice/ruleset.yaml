format: 1
id: practice
title: The least that a game must add to the basketball kit, so that the kit's own examples can run
source: ours
uses: [basketball]

labels:
  slot: [PG, SG, SF, PF, C]

plays:
  jump_ball: give home
  start_possession: nothing
  next_play:
    - if clock_expired: end period
    - spend_time(15)
    - if roll d20 <= 2: turn_over(offense.PG)
    - if roll d20 <= 10: make_shot(offense.C, 2)
    - miss_shot(offense.C, 2)
  rebound: award_rebound(defense.C)
  free_throw_is_good: give roll d20 <= 15
