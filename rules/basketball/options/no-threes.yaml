format: 1
title: No three-point line
for: basketball
source: ours

set:
  three_point_line: false
