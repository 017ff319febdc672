format: 1
for: legends
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 45f989b4
#   BOS.yaml 05f585b4
#   BRK.yaml 6c1f7205
#   CHI.yaml 804ad23d
#   CHO.yaml ff2fa85e
#   CLE.yaml b42d837e
#   DAL.yaml 58f5cad2
#   DEN.yaml ada335f8
#   DET.yaml 6a4cb1f8
#   GSW.yaml 0a905e8b
#   HOU.yaml 53d36e40
#   IND.yaml 1199b132
#   LAC.yaml 60bda05c
#   LAL.yaml d60da630
#   MEM.yaml 571bef75
#   MIA.yaml dbcb46b4
#   MIL.yaml 34a03eae
#   MIN.yaml da1720ac
#   NOP.yaml 505037df
#   NYK.yaml e2aec2d5
#   OKC.yaml a95757af
#   ORL.yaml ed57e4d5
#   PHI.yaml eba7f84f
#   PHO.yaml 0e4b20c1
#   POR.yaml 708b1073
#   SAC.yaml 3b5e9551
#   SAS.yaml 29805c32
#   TOR.yaml 1d30fc5f
#   UTA.yaml 46bec9d7
#   WAS.yaml 7871c19f
