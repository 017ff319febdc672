format: 1
title: One team player card stands in for all of a team's players
about: The card is the team file's `stand_in`. See team-player-cards.yaml.
for: bankshot
source: Team Player Cards
uses: [team-wording]
excludes: [simulation, strict-rest, playoffs, free-choice]

set:
  has_players: false
  at_the_table:
    calls:
      sub:
      timeout: {about: Call a timeout at the next chance., decisions: [[call_timeout, live_ball_timeout]]}
    lineups:
      starters:
      minutes:
      out:

reactions:
  clear_the_board:
    before: warm_up
    do:
      - for team in both_teams: team.lineup = ()
