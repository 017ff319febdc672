format: 1
about: The statistics that are kept, and how they are shown.
source: ours

state:
  pts:
    per: player
    about: Points.
    mistaken_for:
      name: team.score
      because: >
        `pts` is only his line of the box score, and the team's score is kept apart. Change `team.score`, or both.
      if_it_says: [pts +=, pts -=]
  fg: {per: player, about: Field goals made., scale: {part_of: fga}}
  fga: {per: player, about: Field goals tried.}
  fg3: {per: player, about: Threes made., scale: {part_of: fg3a}}
  fg3a: {per: player, about: Threes tried.}
  ft: {per: player, about: Free throws made., scale: {part_of: fta}}
  fta: {per: player, about: Free throws tried.}
  orb: {per: player, about: Offensive rebounds.}
  drb: {per: player, about: Defensive rebounds.}
  ast: {per: player, about: Assists.}
  stl: {per: player, about: Steals.}
  blk: {per: player, about: Blocks.}
  tov: {per: player, about: Turnovers.}
  pf:
    per: player
    about: Personal fouls.
    mistaken_for:
      because: >
        This alone never fouls him out. Below it, add the step `announce foul_charged(player)`, with the one who is
        charged in the brackets.
      if_it_says: [pf +=]
      unless_it_says: [announce foul_charged, put_out]

values:
  clock_face:
    given: {time: number}
    is: "'{floor(ceiling(time) / 60)}:{padded(ceiling(time) mod 60, 2)}'"
  nearest_game_length:
    about: Regulation and a whole number of overtimes, in seconds.
    given: {seconds: number}
    where:
      each_overtime: max(1, 60 * overtime_minutes)
    is: regulation_seconds + each_overtime * max(0, round((seconds - regulation_seconds) / each_overtime))

report:
  score: side.score
  winner: winner
  period: period
  period_name: "{short_period_title(number)}"
  clock: "{clock_face(seconds_left)}"
  possessive: his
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
    MIN:
      title: Minutes
      is: seconds / 60 / games
      leaders: played_enough(games, team_games)
      carded: player.minutes otherwise 0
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
    rest: days_rest
    won: games_won
    lost: games_lost
    winning_streak: winning_streak
    losing_streak: losing_streak
    last_margin: last_margin
    played: games_played
    before_joining: games_before_joining
    after_leaving: games_after_leaving
    stays_to_come: stays_to_come
  real_games: side.games
  real_share: real_games_share(player)
  stay: listed_turn(player)
  stays: listed_turns(player)
  same_player: is_same_player(player, other)
  entering:
    columns: [minutes, trb]
    works_out:
      seconds: 60 * minutes
      drb: trb - orb
      orb: trb - drb
      pts: 2 * fg + fg3 + ft
    line_checks:
      field_goals: {holds: fg <= fga, else: "{fg} field goals cannot come from {fga} tries."}
      threes: {holds: fg3 <= fg3a, else: "{fg3} threes cannot come from {fg3a} tries."}
      free_throws: {holds: ft <= fta, else: "{ft} free throws cannot come from {fta} tries."}
      threes_made: {holds: fg3 <= fg, else: "Threes count among field goals, and here are {fg3} among {fg}."}
      threes_missed:
        holds: fg3a - fg3 <= max(0, fga - fg)
        else: "Threes count among field goals, and here are {fg3a - fg3} missed among {fga - fg}."
      rebounds: {holds: orb + drb == trb, else: "{orb} offensive and {drb} defensive rebounds do not make {trb}."}
      points:
        holds: pts == 2 * fg + fg3 + ft
        else: "{fg} field goals, {fg3} of them threes, and {ft} free throws make {2 * fg + fg3 + ft} points, not {pts}."
      fouls: {holds: players == 0 or pf <= foul_limit, else: "Nobody has {pf} fouls, when {foul_limit} put a player out."}
    side_checks:
      lineup: {holds: players == 0 or players >= lineup_size, else: "Only {players} played, and a lineup holds {lineup_size}."}
      assists: {holds: ast <= fg, else: "{ast} assists cannot come from {fg} field goals."}
      minutes:
        holds: abs(seconds - lineup_size * nearest_game_length(seconds / lineup_size)) <= 30 * players
        else: >
          The minutes come to {round(seconds / 60)}. A game has {lineup_size * regulation_seconds / 60},
          and each overtime adds {lineup_size * overtime_minutes}.
    score_checks:
      likely: {holds: final_score >= 15 and final_score <= 250, else: "A score of {final_score} looks like a slip."}
      every_period:
        holds: periods >= regulation_periods
        else: "A game has {regulation_periods} periods, and this has {periods}."
      overtime_after_a_tie:
        holds: level_periods >= periods - regulation_periods
        else: An overtime comes only after a tie, and the periods before this one do not add up to a tie.
    score: pts
    overtime:
      - periods > regulation_periods
      - nearest_game_length(seconds / lineup_size) > regulation_seconds
    needs_winner: true
