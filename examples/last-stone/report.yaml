format: 1
report:
  score: side.score
  period: this_end
  overtime: this_end > ends_a_game
  ready: take_the_ice()
  statistics: [draws, draws_made, hits, removed]
  box_score:
    Draws: "{draws_made}-{draws}"
    Hits: "{hits}"
    Removed: "{removed}"
