format: 1
title: Read bottom sections and fast-break assists from the unused Action cards
for: bankshot
source: Action Card Explanation

set:
  draw_for_bottom_section: give draw_unused_card()
  card_for_break_assist: give draw_unused_card()
