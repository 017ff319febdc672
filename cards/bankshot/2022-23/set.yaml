format: 1
for: bankshot
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 8bc40280
#   BOS.yaml 97743d3d
#   BRK.yaml e7226bf7
#   CHI.yaml 8f45c83d
#   CHO.yaml 897b6666
#   CLE.yaml 5a9d024a
#   DAL.yaml 3dba5f69
#   DEN.yaml 70190d7d
#   DET.yaml 594c151e
#   GSW.yaml 02e5d681
#   HOU.yaml 314c5c98
#   IND.yaml 74ccd12a
#   LAC.yaml bdebbd4d
#   LAL.yaml d8038027
#   MEM.yaml 0bc3fd38
#   MIA.yaml ce92cac2
#   MIL.yaml dc487591
#   MIN.yaml c45f24c4
#   NOP.yaml c2228ac7
#   NYK.yaml 1de9fc53
#   OKC.yaml 885c00f3
#   ORL.yaml 959d9d80
#   PHI.yaml 471b0420
#   PHO.yaml 968a574f
#   POR.yaml 815851f8
#   SAC.yaml f9201433
#   SAS.yaml 6272bd34
#   TOR.yaml c765df8d
#   UTA.yaml b4786712
#   WAS.yaml 6c3b8bc9
