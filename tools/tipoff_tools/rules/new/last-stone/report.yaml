format: 1
report:
  score: side.score
  period: this_end
  overtime: this_end > ends_a_game
  statistics: [draws, draws_made, hits, removed]
  box_score:
    Draws: "{draws_made}-{draws}"
    Hits: "{hits}"
    Removed: "{removed}"
  figures:
    Draw%: {title: Draws made, is: 100 * draws_made / draws}
    Hits: {title: Hits tried, is: hits / games}
    Removed: {title: Stones removed, is: removed / games, leaders: true}
