format: 1
for: bankshot
title: WNBA 2024
credit: Ratings computed from WNBA.com season totals.
options: [wnba]
# The table does not show in what order Crystal Dangerfield, Marina Mabrey, Moriah Jefferson and 9 more changed teams, so the longest stay is first. List each one's rows together and in order, or correct `stays` in the teams' files.
# Positions are missing for 13 players, and are estimated from rebounds, blocks, assists and steals.
# Heights are missing for 13 players, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml 466e416d
#   CHI.yaml 4a10e5ec
#   CON-team.yaml 32a20cfc
#   DAL.yaml 2e89f3df
#   IND.yaml eff6b070
#   LAS.yaml 5c07611b
#   LVA.yaml 9fcecce7
#   MIN.yaml d3515698
#   NYL.yaml d93c62e5
#   PHO.yaml f9f3664e
#   SEA.yaml f189b693
#   WAS.yaml 604c8643
