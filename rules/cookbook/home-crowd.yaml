format: 1
title: In the fourth quarter, one home miss in twenty drops in, and one visitors' basket in twenty rims out
for: basketball
source: ours

reactions:
  friendly_rim:
    before: miss_shot
    when: quarter == 4 and not neutral and shooter.team is home and roll d20 == 1
    do: make_shot(shooter, points, shot = shot)
  unfriendly_rim:
    before: any_basket
    when: quarter == 4 and not neutral and shooter.team is away and roll d20 == 1
    do:
      - miss_shot(shooter, points, shot)
      - cancel

examples:
  cookbook, the home team's miss drops in:
    given: {period: 4}
    dice: d20 1, ...
    run: miss_shot(home.lineup[1], 2)
    expect: [home.score == 2, "home.lineup[1].fga == 1"]
