format: 1
id: replay
title: Replay Basketball's End Game Charts, on a base game of our own
about: >
  The End Game Charts are an add-on, and do not print the game that they add to. Everything in this folder is
  our reconstruction of one, and is not the publisher's game. The printed charts are in the kit `replay-endgame`.
source: ours
uses: [basketball, replay-endgame, swing-cards]
default_cards: 2022-23
default_options: [end-game-charts, real-leads]

inside:
  files: [coach, card-making]
  except: [usage_makes_a_star]
