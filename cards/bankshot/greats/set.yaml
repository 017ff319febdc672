format: 1
for: bankshot
title: The greats
credit: Ratings computed from Basketball-Reference season totals.
