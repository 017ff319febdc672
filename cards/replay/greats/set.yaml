format: 1
for: replay
title: The greats
credit: Ratings computed from Basketball-Reference season totals.
