format: 1
title: Count out each segment's cards instead of cutting by eye
for: bankshot
source: Game Set Up

set:
  cut_by_eye: give 0
