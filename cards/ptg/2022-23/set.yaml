format: 1
for: ptg
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 6d4cdb5d
#   BOS.yaml 7a96a4d3
#   BRK.yaml f64bf880
#   CHI.yaml f9bde244
#   CHO.yaml af155508
#   CLE.yaml 7c750407
#   DAL.yaml 11609d6c
#   DEN.yaml c3908585
#   DET.yaml 33f2d4d1
#   GSW.yaml 29ea794e
#   HOU.yaml 91738ff2
#   IND.yaml 406e458e
#   LAC.yaml 80c64f30
#   LAL.yaml 76d118f0
#   MEM.yaml b434f866
#   MIA.yaml 81d2b988
#   MIL.yaml c3882937
#   MIN.yaml 98349feb
#   NOP.yaml 492519f2
#   NYK.yaml 3a30c588
#   OKC.yaml b52a8af5
#   ORL.yaml 7eab9691
#   PHI.yaml 5bf2d02a
#   PHO.yaml c48e7cc5
#   POR.yaml 2c6118a7
#   SAC.yaml f2d1c5f7
#   SAS.yaml b7155703
#   TOR.yaml 32a2b677
#   UTA.yaml 15656ed2
#   WAS.yaml cc4c0204
