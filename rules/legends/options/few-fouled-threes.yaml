format: 1
title: Fouled threes and four-point plays are as rare as real ones
about: The printed rules foul a three as often as a two, and let it go in as often as an open one.
for: legends
source: ours

charts:
  fouled_three:
    about: >
      Roll here when a shooting foul comes on a three that was not called. On a drive, the shot is a two. A three that
      is fouled goes in on half the percentage.
    roll: d100
    rows:
      1-90: a drive
      91-100: a three

replace:
  plays:
    fouled_shot:
      paper: "Fouled on a shot for {points}: roll the shot, then free throws"
      do:
        - if points == 2 or (called_shot is none and roll fouled_three is a drive): original(2)
        - else:
            - let good = roll_under(offense, floor(shot_percent(3) / 2), fouled_shot_roll)
            - shooting_foul(defense.stand_in, offense.stand_in, 3, good)
