format: 1
title: The BH column is read on a d8, for cards that are printed that way
about: Make such a set with `tipoff cards make ptg+d8-handling`.
for: ptg
source: ours

set:
  handling_sum: give roll d8
  press_sum: give roll d8
  handling_sums: outcomes(d8)
  handling_numbers: 1-8
  bh_column.results: {roll: d8, may_hold: 9-12}

add:
  checks:
    bh_column:
      laid_out_for_a_d8:
        holds: rolls(results).highest <= 8
        else: This BH column runs past 8, so it is laid out for 2d6. Play it without d8-handling.
