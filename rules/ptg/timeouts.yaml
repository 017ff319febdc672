format: 1
about: The basketball kit already allows seven a game, and at most four of them in the fourth quarter.
source: Timeouts

set:
  timeouts_per_overtime: 3
