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
  figures:
    MIN: {title: Minutes, is: seconds / 60 / games, leaders: "played_enough(games, team_games)"}
    PTS: {title: Points, is: pts / games, leaders: "played_enough(games, team_games)", highs: true}
    REB:
      title: Rebounds
      is: (orb + drb) / games
      leaders: played_enough(games, team_games)
      highs: true
      players_only: true
    AST: {title: Assists, is: ast / games, leaders: "played_enough(games, team_games)", highs: true}
    FG%: {title: Field goal percentage, is: 100 * fg / fga, leaders: fg >= 300 / 82 * team_games}
    3P%: {title: Three-point percentage, is: 100 * fg3 / fg3a, leaders: fg3 >= team_games}
    FT%: {title: Free throw percentage, is: 100 * ft / fta, leaders: ft >= 125 / 82 * team_games}
    STL: {title: Steals, is: stl / games, leaders: "played_enough(games, team_games)"}
    BLK: {title: Blocks, is: blk / games, leaders: "played_enough(games, team_games)"}
    TO: {title: Turnovers, is: tov / games}
    PF: {title: Fouls, is: pf / games}
    OR: {title: Offensive rebounds, is: orb / games, players_only: true}
    FGA: {title: Field goal attempts, is: fga / games}
    3PA: {title: Three-point attempts, is: fg3a / games}
    FTA: {title: Free throw attempts, is: fta / games}
  carries: [games_to_miss]
  calendar:
    scheduled: games_scheduled
    gone: games_gone
    played: games_played
    before_joining: games_before_joining
    after_leaving: games_after_leaving
  real_games: side.games
  real_share: real_games_share(player)
