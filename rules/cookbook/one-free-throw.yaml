format: 1
title: One free throw for all the points, until the last two minutes
for: basketball
source: ours

replace:
  plays:
    free_throw_trip:
      - if one_and_one or overtime or (last_period and seconds_left <= 120):
          - original(shooter, shots, tries, one_and_one, worth)
      - else: original(shooter, 1, worth = shots * worth)
