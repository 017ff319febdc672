format: 1
for: replay
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 014568e4
#   BOS.yaml e7ae3eff
#   BRK.yaml 1b8a553e
#   CHI.yaml e354184d
#   CHO.yaml c94fbca9
#   CLE.yaml b73bf941
#   DAL.yaml 87f46582
#   DEN.yaml b2b6e107
#   DET.yaml b043e301
#   GSW.yaml bfa77528
#   HOU.yaml b9f7957a
#   IND.yaml eea0838c
#   LAC.yaml 5e84beaa
#   LAL.yaml 7a5dcea0
#   MEM.yaml 84923c93
#   MIA.yaml a232583d
#   MIL.yaml 7ea70895
#   MIN.yaml 0dffad5a
#   NOP.yaml 82642a7d
#   NYK.yaml 51fba5d9
#   OKC.yaml fd32e9f6
#   ORL.yaml 850ba273
#   PHI.yaml 37a82cc2
#   PHO.yaml c68f8f44
#   POR.yaml 6f803f19
#   SAC.yaml 2262586a
#   SAS.yaml ea9779bc
#   TOR.yaml 0f3b843c
#   UTA.yaml ca301928
#   WAS.yaml d031c162
