format: 1
about: A team sheet, line by line, and the percentages that go from it to the scorepad.
source: Team Sheets

labels:
  slot:
    about: The game has no players. Each team's stand-in does everything.
    are: [whole_team]

notations:
  percent_line:
    about: 54 (-2) is 54% for this team, and 2 off the other team's percentage.
    forms: "{percent: number}< ({adjustment: number})>"
    fields:
      percent: {limits: 0 to 100}
      adjustment: {limits: -100 to 100, default: 0}

layouts:
  team_card:
    fields:
      record: {type: text, printed: Record, default: "", quiet: true}
      shoots_two: {type: number, printed: Time shoot 2, limits: 0 to 100}
      FT: {type: number, printed: FT Shot, limits: 0 to 100}
      OPG: {about: Points scored a game. No rule reads it., type: number or none, quiet: true}
      DPG: {about: Points allowed a game. No rule reads it., type: number or none, quiet: true}
      possession_rating: {type: number, printed: Possessions, limits: 40 to 140, quiet: true}
      off_reb: {type: percent_line, printed: Off Reb}
      2PT: {type: percent_line, printed: 2 pt}
      3PT: {type: percent_line, printed: 3 pt, default: 0}
      any_offensive: {type: number, printed: ANY OFFENSIVE, limits: -50 to 50, default: 0}
      from_turnover: {type: number, printed: FROM TURNOVER, limits: -50 to 50, default: 0, quiet: true}
      from_steal: {type: number, printed: FROM STEAL, limits: -50 to 50, default: 0, quiet: true}
      from_block: {type: number, printed: FROM BLOCK, limits: -50 to 50, default: 0, quiet: true}
      to_foul: {type: number, printed: TO FOUL, limits: -50 to 50, default: 0, quiet: true}
      coaching_points: {type: number, printed: COACHING POINTS, limits: 0 to 200}
      to_turnover: {type: number, printed: TO TURNOVER, limits: -50 to 50, default: 0, quiet: true}
      to_steal: {type: number, printed: TO STEAL, limits: -50 to 50, default: 0, quiet: true}
      to_block: {type: number, printed: TO BLOCK, limits: -50 to 50, default: 0, quiet: true}
      from_foul: {type: number, printed: FROM FOUL, limits: -50 to 50, default: 0, quiet: true}
      any_defensive: {type: number, printed: ANY DEFENSIVE, limits: -50 to 50, default: 0}

values:
  two_point_percent:
    source: Setting Up the Game
    given: {team: side}
    is: team.2PT.percent + team.opponent.2PT.adjustment
  three_point_percent:
    source: Setting Up the Game
    given: {team: side}
    is: team.3PT.percent + team.opponent.3PT.adjustment
  rebound_percent:
    source: Setting Up the Game
    given: {team: side}
    is: team.off_reb.percent + team.opponent.off_reb.adjustment
