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
  shot_name:
    cases:
      three: {if: points == 3, is: "three_names[variety(shooter)]"}
      inside: {if: shooter.fga mod 3 == 0, is: "inside_names[variety(shooter)]"}
      otherwise: outside_names[variety(shooter)]
  basket_made:
    - "{shooter.team.id} make {shot otherwise shot_name(shooter, points)}."
    - "{shooter.team.id} hit {shot otherwise shot_name(shooter, points)}."
    - "{shooter.team.id} score on {shot otherwise shot_name(shooter, points)}."
  shot_missed:
    - "{shooter.team.id} miss {shot otherwise shot_name(shooter, points)}."
    - "{shooter.team.id} try {shot otherwise shot_name(shooter, points)}: no good."
    - "{shooter.team.id} are off the mark with {shot otherwise shot_name(shooter, points)}."
  shot_blocked:
    - "{shooter.team.id} go to the rim, and {blocker.team.id} block it!"
    - "{blocker.team.id} swat the shot away!"
  offensive_rebound:
    - "Offensive rebound, {rebounder.team.id}."
    - "{rebounder.team.id} keep it alive with an offensive rebound."
  defensive_rebound:
    - "Rebound, {rebounder.team.id}."
    - "{rebounder.team.id} pull down the rebound."
  turned_over: "Turnover by {player.team.id}: {how otherwise slip_name(player)}."
  stolen:
    - "{thief.team.id} steal it!"
    - "{victim.team.id} lose the ball, and {thief.team.id} have the steal!"
  foul_called: "{foul} by {fouler.team.id} (team foul {fouler.team.team_fouls})."
  offensive_foul_called: "Offensive foul by {fouler.team.id}: a turnover."
  free_throw_made: "{shooter.team.id} make free throw {number} of {of}."
  free_throw_missed: "{shooter.team.id} miss free throw {number} of {of}."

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
