format: 1
for: ptg
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 4ccd64fb
#   BOS.yaml 76a847c8
#   BRK.yaml cd9a7fa6
#   CHI.yaml b12dae8b
#   CHO.yaml 8766930b
#   CLE.yaml 93ffb3b7
#   DAL.yaml a931186e
#   DEN.yaml 0eedc67e
#   DET.yaml d7b2cf04
#   GSW.yaml 95100a9f
#   HOU.yaml c54ec12c
#   IND.yaml 5076f2b5
#   LAC.yaml 5997fc8a
#   LAL.yaml c3c902e9
#   MEM.yaml 4282c996
#   MIA.yaml 076b86fe
#   MIL.yaml 95fcdc20
#   MIN.yaml fec695e4
#   NOP.yaml 6c5587b8
#   NYK.yaml e1b55b66
#   OKC.yaml 78030fc5
#   ORL.yaml 49d1f12c
#   PHI.yaml c8df5ef3
#   PHO.yaml a70d46fc
#   POR.yaml ec5fc002
#   SAC.yaml 37445502
#   SAS.yaml a917efe3
#   TOR.yaml 6575f735
#   UTA.yaml c67d5c64
#   WAS.yaml 8728c500
