format: 1
for: ptg
title: 2015-16
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for 6 players, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml bb5b3c70
#   BOS.yaml 45c21ac2
#   BRK.yaml b9322d2b
#   CHI.yaml 69ac983a
#   CHO.yaml d485f217
#   CLE.yaml 497c8281
#   DAL.yaml 278aeb6e
#   DEN.yaml 05946ac3
#   DET.yaml 6dff3ee5
#   GSW.yaml ef1b7d2b
#   HOU.yaml e87568df
#   IND.yaml 51a16955
#   LAC.yaml 28c469b8
#   LAL.yaml 2d4fe475
#   MEM.yaml 9477c190
#   MIA.yaml b217f73a
#   MIL.yaml b9908398
#   MIN.yaml ec293278
#   NOP.yaml 2bffc2af
#   NYK.yaml eba54277
#   OKC.yaml 6e5b1518
#   ORL.yaml 692a37c2
#   PHI.yaml 7d7c136a
#   PHO.yaml 3398ea34
#   POR.yaml 88691eb8
#   SAC.yaml b66f22bc
#   SAS.yaml 19979197
#   TOR.yaml b467a78e
#   UTA.yaml 08b097f5
#   WAS.yaml 4b28afea
