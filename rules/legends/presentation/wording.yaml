format: 1
about: The play-by-play and box score of a game that has teams and no players. None of it changes a result.
source: ours

values:
  cube_count:
    given: {number: number}
    is: "'1 cube' if number == 1 else '{number} cubes'"
  box_contents:
    given: {team: side}
    is: "joined(('; {b} {team.cubes[b]}' for b in every box where team.cubes[b] > 0), '')"
  meter_reading:
    cases:
      home_side: {if: meter > 0, is: "'{home.id} +{meter}'"}
      away_side: {if: meter < 0, is: "'{away.id} +{-meter}'"}
      otherwise: "'even'"

set:
  report:
    statistics: [pts, fg, fga, fg3, fg3a, ft, fta, orb, drb, stl, blk, tov, pf]
    player_statistics: []
    box_score:
      FG: "{fg}-{fga}"
      3P: "{fg3}-{fg3a}"
      FT: "{ft}-{fta}"
      OR: "{orb}"
      REB: "{orb + drb}"
      STL: "{stl}"
      BLK: "{blk}"
      TO: "{tov}"
      PF: "{pf}"
      PTS: "{pts}"

replace:
  events:
    team_rebound:
      about: Only rebounds that are rolled for are counted, so a miss before another free throw adds none.
