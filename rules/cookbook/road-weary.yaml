format: 1
title: Visitors with no day off miss one in twenty of the shots that they would have made
for: basketball
source: ours

reactions:
  short_on_the_shot:
    before: any_basket
    when: shooter.team is away and away.days_rest == 0 and roll d20 == 1
    do:
      - miss_shot(shooter, points, shot)
      - cancel

examples:
  cookbook, the basket becomes a miss:
    given: {offense: away, away.days_rest: 0}
    dice: d20 1
    run: make_shot(away.stand_in, 2)
    expect: [away.score == 0, loose_ball is field_goal]
