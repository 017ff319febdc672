format: 1
id: bankshot
title: Bank Shot Basketball
about: Four dice, player cards, and an Action deck that is also the clock. The rule book is by Sideline Strategy Games.
uses: [basketball]
playoff_options: [final-rosters, playoffs]
default_cards: 2022-23
default_options: [real-leads]

inside:
  files: [coach, card-making, presentation, touch.yaml]
  except: [scoring_makes_a_star, free_throw_chance, share_of_threes, shooting_touch, free_throw_touch]
