format: 1
for: ptg
title: 2015-16
credit: Ratings computed from Basketball-Reference season totals.
