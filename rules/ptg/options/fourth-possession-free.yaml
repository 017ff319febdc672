format: 1
title: "A playable first-throw-free: the first throw of each team's every fourth possession is free"
for: ptg
source: ours
excludes: [first-throw-free, free-possessions]

state:
  possessions_begun: {per: side}
  next_throw_is_free: {per: game, start: false}

reactions:
  count_possessions:
    on: possession_started
    do:
      - offense.possessions_begun += 1
      - next_throw_is_free = offense.possessions_begun mod 4 == 0
  note_first_throw:
    on: thrown
    do: next_throw_is_free = false

modifiers:
  free_first_throw:
    changes: throw_seconds
    when: next_throw_is_free
    to: 0
