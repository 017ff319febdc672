format: 1
title: A team that has had the ball for 24 seconds without hitting the rim loses it on a 1 or 2
for: basketball
source: ours

state:
  clock_started: {about: What `elapsed` was when the shot clock was last reset., per: game}
reactions:
  reset_the_shot_clock:
    on: [possession_started, offensive_rebound, ball_inbounded]
    do: clock_started = elapsed
  violation:
    before: next_play
    when: elapsed - clock_started >= shot_clock_seconds and not clock_expired and roll d6 <= 2
    do: turn_over(offense.stand_in, 'shot-clock violation')

examples:
  cookbook, the turnover is the team's:
    given: {elapsed: 24}
    dice: d6 2, ...
    run: next_play()
    expect: home.stand_in.tov == 1
