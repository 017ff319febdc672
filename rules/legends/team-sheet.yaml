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
    like: ["54", "54 (-2)"]
    forms: "{percent: number}< ({adjustment: number})>"
    fields:
      percent: {limits: 0 to 100, scale: percent, better: higher}
      adjustment: {limits: -100 to 100, default: 0, better: lower, called: adjustment}

layouts:
  team_card:
    fields:
      record:
        about: Real wins and losses.
        type: text
        printed: Record
        default: ""
        quiet: true
        paper: heading
      shoots_two:
        about: A shot is a two on this roll or less, and otherwise a three.
        called: two-point share
        type: number
        printed: Time shoot 2
        limits: 0 to 100
        scale: percent
      FT:
        about: A free throw is good on this roll or less.
        called: free-throw percentage
        type: number
        printed: FT Shot
        limits: 0 to 100
        scale: percent
        better: higher
      OPG: {about: Points scored a game. No rule reads it., type: number or none, quiet: true, paper: foot}
      DPG: {about: Points allowed a game. No rule reads it., type: number or none, quiet: true, paper: foot}
      possession_rating:
        about: Add the two teams' ratings, and read the Possessions chart.
        type: number
        printed: Possessions
        limits: 40 to 140
        quiet: true
      off_reb:
        about: Offensive rebounds.
        called: offensive-rebound percentage
        type: percent_line
        printed: Off Reb
        better: percent
      2PT:
        about: Two-point shots.
        called: two-point percentage
        type: percent_line
        printed: 2 pt
        better: percent
      3PT:
        about: Three-point shots.
        called: three-point percentage
        type: percent_line
        printed: 3 pt
        default: 0
        better: percent
      any_offensive:
        about: Cubes to share out among the offensive boxes.
        type: number
        printed: ANY OFFENSIVE
        limits: -50 to 50
        default: 0
        paper: Offense
        better: higher
      from_turnover:
        about: Cubes that move its own action roll out of Turnover, by 1 each.
        type: number
        printed: FROM TURNOVER
        limits: -50 to 50
        default: 0
        quiet: true
        paper: Offense
        better: higher
      from_steal:
        about: Cubes that move its own action roll out of Steal, by 1 each.
        type: number
        printed: FROM STEAL
        limits: -50 to 50
        default: 0
        quiet: true
        paper: Offense
        better: higher
      from_block:
        about: Cubes that move its own action roll out of Blocked, by 1 each.
        type: number
        printed: FROM BLOCK
        limits: -50 to 50
        default: 0
        quiet: true
        paper: Offense
        better: higher
      to_foul:
        about: Cubes that move its own action roll into Def Foul, by 1 each.
        type: number
        printed: TO FOUL
        limits: -50 to 50
        default: 0
        quiet: true
        paper: Offense
        better: higher
      coaching_points:
        about: Cubes to bid with, in order to move a roll.
        type: number
        printed: COACHING POINTS
        limits: 0 to 200
        better: higher
      to_turnover:
        about: Cubes that move the other team's action roll into Turnover, by 1 each.
        type: number
        printed: TO TURNOVER
        limits: -50 to 50
        default: 0
        quiet: true
        paper: Defense
        better: higher
      to_steal:
        about: Cubes that move the other team's action roll into Steal, by 1 each.
        type: number
        printed: TO STEAL
        limits: -50 to 50
        default: 0
        quiet: true
        paper: Defense
        better: higher
      to_block:
        about: Cubes that move the other team's action roll into Blocked, by 1 each.
        type: number
        printed: TO BLOCK
        limits: -50 to 50
        default: 0
        quiet: true
        paper: Defense
        better: higher
      from_foul:
        about: Cubes that move the other team's action roll out of Def Foul, by 1 each.
        type: number
        printed: FROM FOUL
        limits: -50 to 50
        default: 0
        quiet: true
        paper: Defense
        better: higher
      any_defensive:
        about: Cubes to share out among the defensive boxes.
        type: number
        printed: ANY DEFENSIVE
        limits: -50 to 50
        default: 0
        paper: Defense
        better: higher
    checks:
      two_share_is_likely:
        holds: shoots_two >= 30
        else: "Few teams shoot a two only {shoots_two}% of the time. Is this the share of threes?"
        field: shoots_two
        warning: true
      free_throws_are_likely:
        holds: FT >= 40 and FT <= 92
        else: "{FT}% is an unlikely free-throw percentage for a team."
        field: FT
        warning: true
      rebounding_is_likely:
        holds: off_reb.percent >= 10 and off_reb.percent <= 60 and abs(off_reb.adjustment) <= 20
        else: "{off_reb} is unlikely for offensive rebounds. A usual line is 27 (-2)."
        field: off_reb
        warning: true
      twos_are_likely:
        holds: 2PT.percent >= 25 and 2PT.percent <= 72 and abs(2PT.adjustment) <= 20
        else: "{2PT} is unlikely for twos. A usual line is 52 (-2)."
        field: 2PT
        warning: true
      threes_are_likely:
        holds: 3PT.percent <= 55 and abs(3PT.adjustment) <= 20
        else: "{3PT} is unlikely for threes. A usual line is 35 (-2)."
        field: 3PT
        warning: true
      threes_have_a_percentage:
        holds: 3PT.percent > 0 or shoots_two == 100
        else: "This team shoots threes and can never make one. Give it a 3 pt line, or make this 100."
        field: shoots_two
        warning: true

set:
  # The game has no players. Saying so lets lint see which of the kit's events never come.
  has_players: {scale: {highest: 0}}
  is_stand_in: {scale: {lowest: 1}}

values:
  # A sheet may be typed with decimals. The dice have none, so each is rounded.
  two_share:
    about: The sheet's "% time shoot 2".
    source: Setting Up the Game
    given: {team: side}
    is: round(team.shoots_two)
  free_throw_percent:
    source: Setting Up the Game
    given: {team: side}
    is: round(team.FT)
  two_point_percent:
    scale: percent
    source: Setting Up the Game
    given: {team: side}
    better: higher
    is: round(team.2PT.percent) + round(team.opponent.2PT.adjustment)
  three_point_percent:
    scale: percent
    source: Setting Up the Game
    given: {team: side}
    better: higher
    is: round(team.3PT.percent) + round(team.opponent.3PT.adjustment)
  rebound_percent:
    scale: percent
    about: The chance of an offensive rebound.
    source: Setting Up the Game
    given: {team: side}
    better: higher
    is: round(team.off_reb.percent) + round(team.opponent.off_reb.adjustment)
