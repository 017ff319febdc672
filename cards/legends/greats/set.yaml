format: 1
for: legends
title: The greats
credit: Ratings computed from Basketball-Reference season totals.
