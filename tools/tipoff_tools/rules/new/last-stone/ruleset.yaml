format: 1
id: last-stone
title: Last Stone
about: Curling with two dice.
source: ours
