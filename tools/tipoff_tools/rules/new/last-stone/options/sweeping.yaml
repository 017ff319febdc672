format: 1
title: Three times a game, sweep in a draw that is just short
for: last-stone
state:
  sweeps: {per: side, start: 3}
decisions:
  sweep:
    given: {team: side}
    asks: team
    when: team.sweeps > 0
    question: "Sweep it in? You have {team.sweeps} left."
    auto: true
reactions:
  hurry_hard:
    on: draw_missed
    when: weight < 7 and weight + 1 in thrower.touch
    do:
      - if sweep(thrower.team):
          - thrower.team.sweeps -= 1
          - thrower.team.stones += 1
          - thrower.draws_made += 1
          - say: The sweepers drag it in!
