format: 1
title: A pass to any player cannot go to the only 1+ shooter
for: strat
source: 1+ Rated Player FGA per Game Adjustment

modifiers:
  lone_shooter_is_covered:
    changes: pass_to_any_receivers
    when: count(each p in it where p.Shooter >= 1) < 2
    to: each p in it where p.Shooter < 1
