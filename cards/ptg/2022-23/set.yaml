format: 1
for: ptg
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 50db42f5
#   BOS.yaml 79bf6b31
#   BRK.yaml e5d0b05b
#   CHI.yaml 49ce4a7e
#   CHO.yaml 126bbffd
#   CLE.yaml 0fcf24d8
#   DAL.yaml e2e5122a
#   DEN.yaml 547d74e9
#   DET.yaml 1e3c785b
#   GSW.yaml ecda7a43
#   HOU.yaml 29f1b523
#   IND.yaml 50a8679f
#   LAC.yaml bcb7b216
#   LAL.yaml 25d93ec5
#   MEM.yaml be02d71b
#   MIA.yaml 18449925
#   MIL.yaml b20a2729
#   MIN.yaml 9f05739c
#   NOP.yaml fd3750b8
#   NYK.yaml 5fe67ac2
#   OKC.yaml ee52d070
#   ORL.yaml 312890fa
#   PHI.yaml 4d113575
#   PHO.yaml 4f062c87
#   POR.yaml 315b2f7f
#   SAC.yaml 81e0897f
#   SAS.yaml 8b5e76a0
#   TOR.yaml d0e6a984
#   UTA.yaml bf639a04
#   WAS.yaml 90961ade
