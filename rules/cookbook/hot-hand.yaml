format: 1
title: After three baskets in a row, a player's miss drops in on a 5 or 6
about: A hot hand. A player who has made his last shots is on a streak, which a miss ends.
for: basketball
source: ours

dice:
  hot_die: 6
state:
  streak: {per: player}
reactions:
  warm: {on: basket_made, do: shooter.streak += 1}
  cool: {on: [shot_missed, shot_blocked], do: shooter.streak = 0}

replace:
  plays:
    miss_shot:
      - if shooter.streak >= 3 and not clock_expired and roll hot_die >= 5:
          - say: "The hot hand pays off for {shooter}!"
          - make_shot(shooter, points, shot = shot)
      - else: original(shooter, points, shot)
