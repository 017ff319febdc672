format: 1
title: Shots and the BH column take a new sum, not the one that came with the Shot Indicator
about: Cards are fitted to one reading or the other. Make a set with `tipoff cards make ptg+fresh-sums`.
for: ptg
source: ours

set:
  shot_dice: give roll pair
  handling_sum: give roll 2d6
  shot_sums: outcomes(2d6)
  handling_sums: outcomes(2d6)

replace:
  cases:
    fast_break:
      pass: finish_break(possession_chart[roll red], defense[roll fast_break_defender])
      of_df: of_df_foul(defense[roll fast_break_defender], breaking)
