format: 1
id: strat
title: Strat-O-Matic Pro Basketball, Expert Rules
about: >
  Version 5.0 of the Expert Rules, one option each, over a base game of our own. The base game is a
  reconstruction, and not the publisher's.
uses: [basketball, swing-cards]
playoff_options: [final-rosters, playoffs]
default_cards: 2022-23
default_options:
  - twenty-sided-die
  - injuries
  - team-fga
  - one-plus-shooters
  - added-turnovers
  - inside-man-blocks
  - alternate-positioning
  - playing-safe
  - additional-fouls
  - charge-or-block
  - slowdown
  - buzzer-beaters
  - fastbreak-threes
  - three-point-system
  - open-threes
  - inside-man-threes
  - expert-double-team
  - timeout-deck
  - timeout-limits
  - expert-intentional-foul
  - expert-fatigue
  - playing-time-chart
  - real-leads

inside:
  files: [coach, card-making, presentation]
  except: [pace, shooting_makes_a_star]
