format: 1
title: "1969-70 to 1975-76: a jump ball starts each quarter"
for: ptg
source: Rules for games played using 1970s teams

set:
  opens_with_jump: true
