format: 1
title: Late in a close game, GO-TO players have three more chances on their 2PT and 3PT
for: replay
source: ours

modifiers:
  big_moment:
    changes: [2PT, 3PT]
    when: player.go_to is not none and last_period and seconds_left <= 5:00 and margin <= 5
    to: it better by 3

examples:
  cookbook, 35 becomes 42:
    given: {period: 4, seconds_left: 60, home.C.go_to: 1, home.C.2PT: 35}
    expect: home.C.2PT == 42
