format: 1
for: bankshot
title: WNBA 2024
credit: Ratings computed from WNBA.com season totals.
options: [wnba]
# The table does not show in what order Crystal Dangerfield, Marina Mabrey, Moriah Jefferson and 9 more changed teams, so the longest stay is first. List each one's rows together and in order, or correct `stays` in the teams' files.
# Positions are missing for 13 players, and are estimated from rebounds, blocks, assists and steals.
# Heights are missing for 13 players, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml a45122a7
#   CHI.yaml 4dd0f2bd
#   CON-team.yaml 21a86d8c
#   DAL.yaml 49c79d75
#   IND.yaml 20f2d69c
#   LAS.yaml a134bcdb
#   LVA.yaml c6a1c928
#   MIN.yaml f4f42c94
#   NYL.yaml bd046811
#   PHO.yaml da481e33
#   SEA.yaml 5143aabb
#   WAS.yaml 6a74ec3e
