format: 1
for: legends
title: Big East 2015-16
credit: Ratings computed from stats.ncaa.org season totals.
options: [college]
# Tipoff made these files. Making the set again removes any that you have not changed.
#   BUT.yaml a266b93c
#   CRE.yaml 7a44c9f3
#   DEP.yaml 6094d9d1
#   GTN.yaml 545836d7
#   MAR.yaml 7041eda9
#   PRO.yaml 6fb4c705
#   SHU.yaml 43ab0c58
#   SJU.yaml 03398aff
#   VIL.yaml 0e29fa10
#   XAV.yaml a0ceb8fd
