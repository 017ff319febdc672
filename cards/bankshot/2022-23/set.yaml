format: 1
for: bankshot
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
