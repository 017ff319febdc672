format: 1
for: basketball
situation:
  period: 4
  seconds_left: 0:24
  away.score: 60
  home.score: 100
  offense: away
