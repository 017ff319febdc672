format: 1
for: legends
title: Big East 2015-16
credit: Ratings computed from stats.ncaa.org season totals.
options: [college]
# Tipoff made these files. Making the set again removes any that you have not changed.
#   BUT.yaml 2857560e
#   CRE.yaml 16809d79
#   DEP.yaml e5044e58
#   GTN.yaml f79bc667
#   MAR.yaml 727a54d0
#   PRO.yaml bb1e6ebc
#   SHU.yaml 4de882f5
#   SJU.yaml 4208a86a
#   VIL.yaml d14a2614
#   XAV.yaml 14e33241
