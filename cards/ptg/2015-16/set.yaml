format: 1
for: ptg
title: 2015-16
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for 6 players, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 23e5dd89
#   BOS.yaml e58c8ff7
#   BRK.yaml b4015418
#   CHI.yaml a492b840
#   CHO.yaml 60d15fab
#   CLE.yaml 8c05806c
#   DAL.yaml 9e44b2de
#   DEN.yaml 5715127e
#   DET.yaml 0b43e99e
#   GSW.yaml 3720bf19
#   HOU.yaml 17045891
#   IND.yaml 20d64448
#   LAC.yaml 60238f1d
#   LAL.yaml 2f2136c3
#   MEM.yaml 6a6487b1
#   MIA.yaml 4fa4febf
#   MIL.yaml 057de1b3
#   MIN.yaml 2276a178
#   NOP.yaml a98fb40d
#   NYK.yaml 13f18cf6
#   OKC.yaml 44571125
#   ORL.yaml fd531cb9
#   PHI.yaml 594a46c4
#   PHO.yaml 49e6a426
#   POR.yaml 863e4e33
#   SAC.yaml 6e39134c
#   SAS.yaml 65a3be05
#   TOR.yaml 7042f57f
#   UTA.yaml 4e26eefa
#   WAS.yaml 6cdaa31a
