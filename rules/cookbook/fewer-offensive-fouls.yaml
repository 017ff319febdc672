format: 1
title: Half of all Offensive Foul readings are no-calls, and the shot misses
for: strat
source: ours

modifiers:
  no_call:
    changes: shot_result
    when: it is charge and d20 > 10
    to: miss
