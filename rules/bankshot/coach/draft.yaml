format: 1
about: What the automatic drafter looks for. The basketball kit's draft.yaml does the rest.
source: ours

modifiers:
  scoring_makes_a_star:
    changes: star_quality
    to: 0.65 + player.scoring / 50
