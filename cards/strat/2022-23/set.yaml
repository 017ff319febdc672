format: 1
for: strat
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
