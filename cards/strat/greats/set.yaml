format: 1
for: strat
title: The greats
credit: Ratings computed from Basketball-Reference season totals.
