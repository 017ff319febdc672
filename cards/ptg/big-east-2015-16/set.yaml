format: 1
for: ptg
title: Big East 2015-16
credit: Ratings computed from stats.ncaa.org season totals.
options: [college]
# Tipoff made these files. Making the set again removes any that you have not changed.
#   BUT.yaml 75591471
#   CRE.yaml 3c3621ce
#   DEP.yaml c3bef0b7
#   GTN.yaml bffc0a2e
#   MAR.yaml c500d430
#   PRO.yaml 36401cd1
#   SHU.yaml ba8af1e7
#   SJU.yaml aa7d3564
#   VIL.yaml 794b6fa9
#   XAV.yaml 642a367e
