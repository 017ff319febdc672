format: 1
title: One team player card stands in for all of a team's players
about: The card is the team file's `stand_in`. See team-player-cards.yaml.
for: bankshot
source: Team Player Cards
excludes: [simulation]

replace:
  plays:
    warm_up:
      - seconds_left = min(seconds_left, period_seconds)
      - elapsed = seconds_gone
      - began_at = elapsed
      - for team in both_teams: team.lineup = ()
    offer_substitution: nothing
    review_lineup: nothing
