format: 1
for: ptg
title: 2015-16
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for 6 players, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml bfb65d30
#   BOS.yaml cd4b2837
#   BRK.yaml 65f367e3
#   CHI.yaml fdc12fbf
#   CHO.yaml b4211052
#   CLE.yaml 3ac58ae5
#   DAL.yaml b4fa4570
#   DEN.yaml 8be5bc9c
#   DET.yaml e2aac6fa
#   GSW.yaml e52402d0
#   HOU.yaml b5ed28ce
#   IND.yaml ccaec517
#   LAC.yaml 68be760a
#   LAL.yaml 8e093362
#   MEM.yaml 7d3f3557
#   MIA.yaml 80306b3b
#   MIL.yaml 8815dc06
#   MIN.yaml 6d91e643
#   NOP.yaml 2d4c4513
#   NYK.yaml 194ed194
#   OKC.yaml 6b9f67c3
#   ORL.yaml ee93888c
#   PHI.yaml a53c5cbd
#   PHO.yaml 19bb591b
#   POR.yaml 657f69dc
#   SAC.yaml 625deb1b
#   SAS.yaml 78df71e3
#   TOR.yaml d9f7f45a
#   UTA.yaml f0f8038c
#   WAS.yaml 934d8361
