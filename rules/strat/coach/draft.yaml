format: 1
about: What the automatic drafter looks for. The basketball kit's draft.yaml does the rest.
source: ours

modifiers:
  shooting_makes_a_star:
    changes: star_quality
    to: 0.75 + min(player.shots, 30) / 45
