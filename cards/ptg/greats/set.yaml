format: 1
for: ptg
title: The greats
credit: Ratings computed from Basketball-Reference season totals.
