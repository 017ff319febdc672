format: 1
for: bankshot
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml eb3beef2
#   BOS.yaml 7fc625ea
#   BRK.yaml 8683d7db
#   CHI.yaml 592c725d
#   CHO.yaml d340c6a0
#   CLE.yaml 2cb5ee82
#   DAL.yaml c7446171
#   DEN.yaml bb7961e6
#   DET.yaml 60f55e0b
#   GSW.yaml f3cd7427
#   HOU.yaml 2502d702
#   IND.yaml 3272ff82
#   LAC.yaml 4075c681
#   LAL.yaml 97075184
#   MEM.yaml beacba22
#   MIA.yaml 0b10553d
#   MIL.yaml 00c0a22e
#   MIN.yaml 6d120823
#   NOP.yaml 386b4f03
#   NYK.yaml 5cc5460b
#   OKC.yaml cd75e9f1
#   ORL.yaml d0b752ec
#   PHI.yaml 65fc317d
#   PHO.yaml 8faf8628
#   POR.yaml ce3ae27c
#   SAC.yaml b0b93b60
#   SAS.yaml 7fd6ffec
#   TOR.yaml f5092468
#   UTA.yaml 614967f3
#   WAS.yaml fde6aae1
