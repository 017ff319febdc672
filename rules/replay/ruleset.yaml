format: 1
id: replay
title: Replay Basketball's End Game Charts, on a base game of our own
about: >
  The printed charts, from the kit `replay-endgame`, are only an add-on. The game under them is our reconstruction,
  and not the publisher's.
source: ours
uses: [basketball, replay-endgame, swing-cards]
default_cards: 2022-23
default_options: [end-game-charts, real-leads]

inside:
  files: [coach, card-making]
  except: [usage_makes_a_star]
