format: 1
for: ptg
title: 1977-78
credit: Ratings computed from Basketball-Reference season totals.
options: [no-threes, bonus-free-throws, free-possessions]
# No three-point shots are recorded, so nobody takes any.
# Starts are missing, so those who played the most minutes start.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 1aacf55a
#   BOS.yaml 3bc7f754
#   BUF.yaml f44bf398
#   CHI.yaml 64c036a4
#   CLE.yaml c5763c0d
#   DEN.yaml 23de1969
#   DET.yaml 7279d5ef
#   GSW.yaml 056fb46a
#   HOU.yaml a373130e
#   IND.yaml d3f0ac63
#   KCK.yaml fd4ca135
#   LAL.yaml d6b48859
#   MIL.yaml 4e49488f
#   NJN.yaml 5a48116a
#   NOJ.yaml 866e3289
#   NYK.yaml 5bcb941b
#   PHI.yaml 605f9dde
#   PHO.yaml 5ecdefd5
#   POR.yaml 745ab6a7
#   SAS.yaml bb9e1e13
#   SEA.yaml b895b0b3
#   WSB.yaml d542d65a
