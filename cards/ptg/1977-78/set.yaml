format: 1
for: ptg
title: 1977-78
credit: Ratings computed from Basketball-Reference season totals.
options: [no-threes, bonus-free-throws, free-possessions]
# No three-point shots are recorded, so nobody takes any.
# Starts are missing, so those who played the most minutes start.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml a2c83aad
#   BOS.yaml c297b1e9
#   BUF.yaml 7426bf7f
#   CHI.yaml 8d904b46
#   CLE.yaml 7490f64b
#   DEN.yaml f3d0cec2
#   DET.yaml 54981449
#   GSW.yaml 11b47a99
#   HOU.yaml 7ebece8a
#   IND.yaml a425b7ac
#   KCK.yaml 684b14f2
#   LAL.yaml 1cbfe7b5
#   MIL.yaml c0e84a71
#   NJN.yaml 33667842
#   NOJ.yaml 6fb232ee
#   NYK.yaml 05541763
#   PHI.yaml 42f4a5a0
#   PHO.yaml eed3985e
#   POR.yaml d0ef6c30
#   SAS.yaml e05beeda
#   SEA.yaml 8453f3db
#   WSB.yaml 99464979
