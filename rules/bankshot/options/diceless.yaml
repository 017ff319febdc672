format: 1
title: Read every roll from the top of a Fast Break card
for: bankshot
source: Getting Started

replace:
  plays:
    roll_percent:
      do: give draw_fast_break_card().dice.percent
    roll_2d6:
      do:
        - let line = draw_fast_break_card().dice
        - give line.one + line.other
    roll_d6:
      do: give draw_fast_break_card().dice.one
