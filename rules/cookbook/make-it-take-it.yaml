format: 1
title: The team that scores a basket keeps the ball
for: basketball
source: ours

reactions:
  winners_ball:
    on: basket_made
    do: give_next_possession(shooter.team)

examples:
  cookbook, the scorers are promised the ball:
    run: make_shot(home.lineup[1], 2)
    expect: next_offense is home
