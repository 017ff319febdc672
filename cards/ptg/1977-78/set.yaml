format: 1
for: ptg
title: 1977-78
credit: Ratings computed from Basketball-Reference season totals.
options: [no-threes, bonus-free-throws, free-possessions]
# No three-point shots are recorded, so nobody takes any.
# Starts are missing, so those who played the most minutes start.
