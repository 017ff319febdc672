format: 1
id: ptg
title: PTG Basketball
about: Four dice and the player cards. The rule book is by PT Games.
uses: [basketball]
default_cards: 2022-23
default_options: [real-leads]

inside:
  files: [coach, card-making]
