format: 1
title: "1966-67 NBA and 1970-71 ABA timing, as printed: a possession's first throw is free"
about: With cards made for normal timing this about triples the possessions. See fourth-possession-free.
for: ptg
source: Era Timing Adjustment
excludes: [free-possessions]

values:
  first_throw_is_free: true

state:
  has_thrown: {per: game, start: false, resets: possession_started}

reactions:
  note_first_throw:
    on: thrown
    do: has_thrown = true

modifiers:
  free_first_throw:
    changes: throw_seconds
    when: not has_thrown and first_throw_is_free
    to: 0
