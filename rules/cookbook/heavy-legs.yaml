format: 1
title: After 36 minutes on the floor, a player's twos are one number worse
for: ptg
source: ours

modifiers:
  heavy_legs:
    changes: 2PT
    when: player.minutes_played > 36
    to: it worse by 1

examples:
  cookbook, 2-6 becomes 2-5 in the 37th minute:
    given: {home.C.seconds: 36:01, home.C.2PT: 2-6, away.C.seconds: 36:00, away.C.2PT: 2-6}
    expect: [home.C.2PT.main == 2-5, away.C.2PT.main == 2-6]
