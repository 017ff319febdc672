format: 1
about: >
  A team file's `stand_in` is its team player card. It fills all five slots of a team that has no players, so every
  reading comes down to a side. The option team-cards plays any team this way.
source: Team Player Cards

modifiers:
  team_card_passes_to_itself:
    changes: teammates_of
    when: player.is_stand_in
    to: player
