format: 1
title: On a black X, an open three reads the Outside X column, and an unguarded three is good
for: strat
source: Open/Unguarded Three-Point Shots

add:
  cases:
    x_reading:
      open_three:
        before: ordinary_three
        if: kind is three and look in (switch, open_outside)
        is: x_column_reading(shot_defender(shooter), outside, sum)
    conceded:
      unguarded_three:
        if: kind is three and left_unguarded(shooter)
        is: true
