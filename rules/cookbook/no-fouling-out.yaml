format: 1
title: Nobody fouls out, but each foul after a player's sixth costs an extra free throw
for: basketball
source: ours

set:
  foul_limit: 99

reactions:
  extra_free_throw:
    about: The fouler's own man takes it. A stand-in holds a whole team's fouls, so he is left out.
    on: foul_charged
    when: fouler.pf > 6 and not fouler.is_stand_in
    do:
      - say: "{fouler} stays in, at the cost of an extra free throw."
      - shoot_free_throw(defender_of(fouler))
