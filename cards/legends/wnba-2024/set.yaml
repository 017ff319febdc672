format: 1
for: legends
title: WNBA 2024
credit: Ratings computed from WNBA.com season totals.
options: [wnba]
# The table does not show in what order Crystal Dangerfield, Marina Mabrey, Moriah Jefferson and 9 more changed teams, so the longest stay is first. List each one's rows together and in order, or correct `stays` in the teams' files.
# Positions are missing for 13 players, and are estimated from rebounds, blocks, assists and steals.
# Heights are missing for 13 players, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml abe62b55
#   CHI.yaml 272e17e6
#   CON-team.yaml 77d97a80
#   DAL.yaml a2b29377
#   IND.yaml 84af767c
#   LAS.yaml 769239e6
#   LVA.yaml 4447e38b
#   MIN.yaml c466a9fd
#   NYL.yaml c0dd74eb
#   PHO.yaml a7b5285a
#   SEA.yaml 5f58c7d8
#   WAS.yaml e1f1570c
