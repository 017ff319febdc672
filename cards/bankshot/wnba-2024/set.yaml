format: 1
for: bankshot
title: WNBA 2024
credit: Ratings computed from WNBA.com season totals.
options: [wnba]
# Positions are missing for 13 players, and are estimated from rebounds, blocks, assists and steals.
# Heights are missing for 13 players, and are estimated by position.
# The table does not show the order of traded players' teams, so each one's longest stay is first.
