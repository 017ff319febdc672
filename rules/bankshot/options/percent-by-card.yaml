format: 1
title: Settle the % number of a 3P range with the next Fast Break card
for: bankshot
source: Player Card Explanation

set:
  roll_three_percent: give draw_fast_break_card().dice.percent
