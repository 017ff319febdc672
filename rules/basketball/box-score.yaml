format: 1
about: The statistics that are kept, and how they are shown.
source: ours

state:
  pts: {per: player}
  fg: {per: player}
  fga: {per: player}
  fg3: {per: player}
  fg3a: {per: player}
  ft: {per: player}
  fta: {per: player}
  orb: {per: player}
  drb: {per: player}
  ast: {per: player}
  stl: {per: player}
  blk: {per: player}
  tov: {per: player}
  pf: {per: player}

report:
  score: side.score
  period: period
  period_name: "{short_period_title(number)}"
  clock: "{floor(ceiling(seconds_left) / 60)}:{padded(ceiling(seconds_left) mod 60, 2)}"
  overtime: overtime
  ready: warm_up()
  played: player.appeared
  started: player.started
  statistics: [pts, fg, fga, fg3, fg3a, ft, fta, orb, drb, ast, stl, blk, tov, pf]
  player_statistics: [seconds]
  box_score:
    MIN: "<{round(seconds / 60) if seconds > 0 else none}>"
    FG: "{fg}-{fga}"
    3P: "{fg3}-{fg3a}"
    FT: "{ft}-{fta}"
    OR: "{orb}"
    REB: "{orb + drb}"
    AST: "{ast}"
    STL: "{stl}"
    BLK: "{blk}"
    TO: "{tov}"
    PF: "{pf}"
    PTS: "{pts}"
