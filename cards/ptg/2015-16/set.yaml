format: 1
for: ptg
title: 2015-16
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for 6 players, and are estimated by position.
