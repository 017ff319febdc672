format: 1
title: "1977-78, 1978-79 and 1970s champions timing: a free possession every three minutes"
for: ptg
source: Era Timing Adjustment

state:
  next_mark:
    about: The first possession to start with this many seconds left, or fewer, is free.
    per: game
    start: 540
    resets: period_started
  possession_is_free: {per: game, start: false, resets: possession_started}

reactions:
  pass_mark:
    on: possession_started
    when: seconds_left <= next_mark and next_mark > 0 and not overtime
    do:
      - possession_is_free = true
      - next_mark = 180 * (ceiling(seconds_left / 180) - 1)

modifiers:
  less_need_to_run:
    about: For making cards. The free possessions give a team as much time as this many breaks would.
    source: ours
    changes: usual_breaks
    to: max(20, it - 30)
  free_possession:
    changes: throw_seconds
    when: possession_is_free
    to: 0
