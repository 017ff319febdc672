format: 1
for: legends
title: Big East 2015-16
credit: Ratings computed from stats.ncaa.org season totals.
options: [college]
