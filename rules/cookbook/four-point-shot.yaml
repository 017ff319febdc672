format: 1
title: One unfouled three in six is taken from the four-point line, where a third of the makes fall short
for: basketball
source: ours

dice:
  deep_die: 6

replace:
  plays:
    make_shot:
      - if points != 3 or clock_expired or roll deep_die < 6: original(shooter, points, passer, shot)
      - else if roll deep_die <= 2: miss_shot(shooter, 4, 'a four-pointer')
      - else: original(shooter, 4, passer, 'a four-pointer')
    miss_shot:
      - if points != 3 or clock_expired or roll deep_die < 6: original(shooter, points, shot)
      - else: original(shooter, 4, 'a four-pointer')
