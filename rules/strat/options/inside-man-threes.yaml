format: 1
title: The inside man concedes threes, which are good on a black X
for: strat
source: Shooting

add:
  cases:
    conceded:
      three_over_inside_man:
        if: kind is three and guarded_by_inside_man(shooter)
        is: true
