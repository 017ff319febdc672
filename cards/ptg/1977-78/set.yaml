format: 1
for: ptg
title: 1977-78
credit: Ratings computed from Basketball-Reference season totals.
options: [no-threes, bonus-free-throws, free-possessions]
# No three-point shots are recorded, so nobody takes any.
# Starts are missing, so those who played the most minutes start.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 1590d105
#   BOS.yaml 066e609e
#   BUF.yaml 99f8aaba
#   CHI.yaml 370604b5
#   CLE.yaml 71927545
#   DEN.yaml 910da0e2
#   DET.yaml 153351eb
#   GSW.yaml 5beb5ae6
#   HOU.yaml c2ee34b7
#   IND.yaml 76f2267e
#   KCK.yaml 02a899ce
#   LAL.yaml e60e4ce6
#   MIL.yaml dc7d322b
#   NJN.yaml dffacd3c
#   NOJ.yaml 77917a1e
#   NYK.yaml 4b889582
#   PHI.yaml 7990f490
#   PHO.yaml 9cac63d4
#   POR.yaml 4524d52c
#   SAS.yaml 54b1dd40
#   SEA.yaml ce610b19
#   WSB.yaml b4be0e48
