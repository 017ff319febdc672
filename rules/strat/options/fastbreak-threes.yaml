format: 1
title: A fastbreak shot may be swapped for a three
for: strat
source: Fastbreak Three-Point Shot Attempts

modifiers:
  three_on_the_break:
    changes: may_swap_for_three
    when: kind is fastbreak
    to: true
  reads_fastbreak_column:
    changes: column_to_read
    when: kind is three and look is on_the_break
    to: fastbreak
  no_foul_or_replay_on_the_break:
    changes: dice_reading
    when: kind is three and look is on_the_break and it in (foul, good_and_foul, charge, replay)
    to: miss
