format: 1
for: ptg
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
