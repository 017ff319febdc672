format: 1
for: strat
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml b5a1bb90
#   BOS.yaml cb2fd86c
#   BRK.yaml 46466328
#   CHI.yaml 5ca7b02c
#   CHO.yaml 55c6193d
#   CLE.yaml 3a83d1d8
#   DAL.yaml fd8252e3
#   DEN.yaml a1b83457
#   DET.yaml 82899af7
#   GSW.yaml 715771e1
#   HOU.yaml 8b046c43
#   IND.yaml 99ce6208
#   LAC.yaml 201c3fe3
#   LAL.yaml 270cfeda
#   MEM.yaml 82c53697
#   MIA.yaml 81b1cc06
#   MIL.yaml 4ee25ecc
#   MIN.yaml f39fd8fd
#   NOP.yaml af0c896b
#   NYK.yaml f62e2d08
#   OKC.yaml c0ae0f17
#   ORL.yaml c241c044
#   PHI.yaml 212e171c
#   PHO.yaml f4813ca4
#   POR.yaml 433b39b1
#   SAC.yaml 640cd30e
#   SAS.yaml 21c9f6e2
#   TOR.yaml 5e33a447
#   UTA.yaml 43b8685a
#   WAS.yaml 05700847
