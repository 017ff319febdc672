format: 1
id: darts
title: Darts
source: ours
default_cards: pub
default_options: [double-top]
