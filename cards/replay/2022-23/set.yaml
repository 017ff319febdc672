format: 1
for: replay
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 1657cda0
#   BOS.yaml e2391469
#   BRK.yaml 3b237e3d
#   CHI.yaml 097518d6
#   CHO.yaml f7d3623a
#   CLE.yaml 8c469755
#   DAL.yaml 2f0fcabd
#   DEN.yaml d2df6a10
#   DET.yaml 231dd562
#   GSW.yaml 2402a146
#   HOU.yaml ede4ee2c
#   IND.yaml 3dbdda7b
#   LAC.yaml e7026582
#   LAL.yaml cacecbdd
#   MEM.yaml ebe95839
#   MIA.yaml 3fe4ff73
#   MIL.yaml 5c10883b
#   MIN.yaml 772d093b
#   NOP.yaml 71580cbd
#   NYK.yaml 0e55154b
#   OKC.yaml d3b712f4
#   ORL.yaml 0d90728c
#   PHI.yaml 63ae307e
#   PHO.yaml 003c3ae0
#   POR.yaml bce9c724
#   SAC.yaml 768f4bf1
#   SAS.yaml 61d207e1
#   TOR.yaml 1518eb36
#   UTA.yaml e83838c3
#   WAS.yaml 9f5e5a15
