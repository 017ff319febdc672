format: 1
id: team-wording
title: Play-by-play that names teams, for games without players
source: ours
kit: true
uses: [basketball]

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
