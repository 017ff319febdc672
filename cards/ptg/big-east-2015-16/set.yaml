format: 1
for: ptg
title: Big East 2015-16
credit: Ratings computed from stats.ncaa.org season totals.
options: [college]
# Tipoff made these files. Making the set again removes any that you have not changed.
#   BUT.yaml d8508f88
#   CRE.yaml 8e9ddd7a
#   DEP.yaml 2e292114
#   GTN.yaml 441bff3c
#   MAR.yaml 3a74dd21
#   PRO.yaml 2ba7e802
#   SHU.yaml 0fc3d3c0
#   SJU.yaml d79e9122
#   VIL.yaml 44b40190
#   XAV.yaml fa4f6e3d
