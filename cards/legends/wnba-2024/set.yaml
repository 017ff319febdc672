format: 1
for: legends
title: WNBA 2024
credit: Ratings computed from WNBA.com season totals.
options: [wnba]
# The table does not show in what order Crystal Dangerfield, Marina Mabrey, Moriah Jefferson and 9 more changed teams, so the longest stay is first. List each one's rows together and in order, or correct `stays` in the teams' files.
# Positions are missing for 13 players, and are estimated from rebounds, blocks, assists and steals.
# Heights are missing for 13 players, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml f8de584d
#   CHI.yaml f846d534
#   CON-team.yaml 1a42c2bc
#   DAL.yaml 4eae7a84
#   IND.yaml a7cf16fe
#   LAS.yaml f9cb73ae
#   LVA.yaml a046779c
#   MIN.yaml f72ab0fd
#   NYL.yaml cd074962
#   PHO.yaml 8446182a
#   SEA.yaml f5faa2f3
#   WAS.yaml 82e3ba51
