format: 1
title: BL in the Penetration and Inside columns is read as D-7, the inside man
for: strat
source: Emphasize Defensive Inside-Man

modifiers:
  block_is_inside_man:
    changes: card_reading
    when: it is block and kind in (penetration, inside)
    to: inside_man
