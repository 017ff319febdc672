format: 1
title: Turn an Action card to name each kind of turnover
for: bankshot
source: Getting Started

set:
  plain_turnover: turn_over(player, draw_for_bottom_section().turnover_type)
