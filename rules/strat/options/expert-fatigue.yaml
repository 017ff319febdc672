format: 1
title: A tired player shoots, defends and passes worse, but does not always miss on a D
about: The X column ratings are in charts/x-column-ladder.yaml.
for: strat
source: Playing Time/Fatigue Rules

values:
  next_x_column:
    about: The first rating on the ladder that gives up more than this one.
    given: {rating: range}
    where:
      given_up: chance(rating, outcomes(whites))
    is: x_column_ladder[first step in 1-6 where chance(x_column_ladder[step], outcomes(whites)) > given_up otherwise 6]

remove:
  cases:
    automatic_miss: [tired]

modifiers:
  tired_shooting:
    changes: hampered
    when: shooter.tired
    to: true
  tired_defense:
    changes: x_column
    when: defender.tired
    to: next_x_column(it)
  tired_passing:
    changes: passing_reading
    when: passer.tired and it in (dazzler, open_shot, fb_shot)
    to: position_shot
