format: 1
for: ptg
title: Big East 2015-16
credit: Ratings computed from stats.ncaa.org season totals.
options: [college]
# Tipoff made these files. Making the set again removes any that you have not changed.
#   BUT.yaml 6ea10f68
#   CRE.yaml ae1c0439
#   DEP.yaml fffd62a4
#   GTN.yaml 943e33d4
#   MAR.yaml 4de376bf
#   PRO.yaml 9c62ab9b
#   SHU.yaml 9fb870d1
#   SJU.yaml 98cdc530
#   VIL.yaml f3a97b8d
#   XAV.yaml 564891ae
