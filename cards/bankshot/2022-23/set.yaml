format: 1
for: bankshot
title: 2022-23
credit: Ratings computed from Basketball-Reference season totals.
# Heights are missing for Alperen Sengun, Jeenathan Williams, Jeff Dowtin, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 0085ad68
#   BOS.yaml 7bb0f472
#   BRK.yaml 427003bb
#   CHI.yaml b4e80ae9
#   CHO.yaml 3f3d04fa
#   CLE.yaml 29c7fe84
#   DAL.yaml c303aec5
#   DEN.yaml 5b224195
#   DET.yaml d695b4ed
#   GSW.yaml 127b3570
#   HOU.yaml cf7fab1f
#   IND.yaml 3a2a0dfe
#   LAC.yaml 4bab385d
#   LAL.yaml e5b486ce
#   MEM.yaml 4a023cee
#   MIA.yaml 2ca6ecab
#   MIL.yaml b158f930
#   MIN.yaml 648713aa
#   NOP.yaml 5510e6f6
#   NYK.yaml 76c042c3
#   OKC.yaml ba5a4ae2
#   ORL.yaml 907e7289
#   PHI.yaml 99bfd31d
#   PHO.yaml e4b09bb2
#   POR.yaml 2bc1472d
#   SAC.yaml 30b9a7ca
#   SAS.yaml 6f207db5
#   TOR.yaml 7761469e
#   UTA.yaml 83904012
#   WAS.yaml bdb35b4f
