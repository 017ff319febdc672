format: 1
title: One team player card stands in for all of a team's players
about: The card is the team file's `stand_in`. See team-player-cards.yaml.
for: bankshot
source: Team Player Cards
excludes: [simulation, strict-rest, playoffs, free-choice]

set:
  has_players: false

  # The rest only words the play-by-play for teams.
  basket_made:
    - "{shooter.team.id} make {shot otherwise shot_name(shooter, points)}."
    - "{shooter.team.id} score on {shot otherwise shot_name(shooter, points)}."
  shot_missed:
    - "{shooter.team.id} miss {shot otherwise shot_name(shooter, points)}."
    - "{shooter.team.id} are off the mark with {shot otherwise shot_name(shooter, points)}."
  shot_blocked: "{shooter.team.id} go up, and {blocker.team.id} block it!"
  offensive_rebound: "Offensive rebound, {rebounder.team.id}."
  defensive_rebound: "Rebound, {rebounder.team.id}."
  turned_over: "Turnover by {player.team.id}: {how otherwise slip_name(player)}."
  stolen: "{thief.team.id} steal it!"
  foul_called: "{foul} by {fouler.team.id} (team foul {fouler.team.team_fouls})."
  offensive_foul_called: "Offensive foul by {fouler.team.id}: a turnover."
  free_throw_made: "{shooter.team.id} make free throw {number} of {of}."
  free_throw_missed: "{shooter.team.id} miss free throw {number} of {of}."

reactions:
  clear_the_board:
    before: warm_up
    do:
      - for team in both_teams: team.lineup = ()
