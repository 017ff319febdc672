format: 1
for: legends
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 5dc348fb
#   BOS.yaml c4be1f3d
#   BRK.yaml 89a34bcc
#   CHI.yaml c2cf0bae
#   CHO.yaml 0b74c1f1
#   CLE.yaml a482c919
#   DAL.yaml bfa9e642
#   DEN.yaml aa9fc362
#   DET.yaml ae46bcb2
#   GSW.yaml 898fce0f
#   HOU.yaml 68a2c83e
#   IND.yaml 59938271
#   LAC.yaml 0254b200
#   LAL.yaml d8b346a5
#   MEM.yaml 605b31ce
#   MIA.yaml b76abfb3
#   MIL.yaml 3b0675ac
#   MIN.yaml 1e9fd3d2
#   NOP.yaml c2dd2524
#   NYK.yaml 3a792b15
#   OKC.yaml d6f9076c
#   ORL.yaml 0a1ecb7c
#   PHI.yaml 266827c5
#   PHO.yaml 81e72e0f
#   POR.yaml 74adce69
#   SAC.yaml 75371510
#   SAS.yaml 386238b5
#   TOR.yaml c87d1c44
#   UTA.yaml 8cbb697f
#   WAS.yaml 6f5a6c02
