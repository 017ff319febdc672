format: 1
for: strat
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml fa1e3edc
#   BOS.yaml 49c8f51c
#   BRK.yaml b9dfd4c0
#   CHI.yaml 232971ee
#   CHO.yaml e08d6930
#   CLE.yaml b7fed756
#   DAL.yaml 25e3b706
#   DEN.yaml 98860f36
#   DET.yaml a72fb794
#   GSW.yaml b2d63c13
#   HOU.yaml 50666a57
#   IND.yaml 46e8e3a8
#   LAC.yaml 41ac092c
#   LAL.yaml 09842d0f
#   MEM.yaml a070d7c2
#   MIA.yaml 693aca8c
#   MIL.yaml 79af3d3e
#   MIN.yaml 50ea4e2d
#   NOP.yaml b52a21da
#   NYK.yaml 8c602a86
#   OKC.yaml 30977011
#   ORL.yaml 7501f058
#   PHI.yaml 608277e9
#   PHO.yaml 5f330de7
#   POR.yaml f8a0b85c
#   SAC.yaml 484c8a41
#   SAS.yaml 374a2fca
#   TOR.yaml a132dbc8
#   UTA.yaml 42046c28
#   WAS.yaml 8646dff1
