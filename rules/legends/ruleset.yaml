format: 1
id: legends
title: Basketball Legends
about: Team sheets, percentile dice, and cubes to move the rolls. The rule book is by Board Game Legends.
uses: [basketball, team-wording]
default_cards: 2022-23
default_options: [real-leads]

inside:
  files: [coach, card-making, presentation]
