format: 1
title: An adjustment of 10 is ten chances in 36, and not six
for: replay-endgame
source: ours

set:
  chances_in_ten: 10
