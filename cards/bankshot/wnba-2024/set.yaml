format: 1
for: bankshot
title: WNBA 2024
credit: Ratings computed from WNBA.com season totals.
options: [wnba]
# The table does not show in what order Crystal Dangerfield, Marina Mabrey, Moriah Jefferson and 9 more changed teams, so the longest stay is first. List each one's rows together and in order, or correct `stays` in the teams' files.
# Positions are missing for 13 players, and are estimated from rebounds, blocks, assists and steals.
# Heights are missing for 13 players, and are estimated by position.
# Tipoff made these files. Making the set again removes any that you have not changed.
#   ATL.yaml ab4ebbfb
#   CHI.yaml f9a24e05
#   CON-team.yaml addff19c
#   DAL.yaml eebd60c0
#   IND.yaml 0c05de6b
#   LAS.yaml 069d480a
#   LVA.yaml 69c4a409
#   MIN.yaml cd48df3c
#   NYL.yaml be8a86dd
#   PHO.yaml a5483fca
#   SEA.yaml 6b7b1684
#   WAS.yaml 5116e076
