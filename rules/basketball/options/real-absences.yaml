format: 1
title: Each player misses games as often as he really did
for: basketball
source: ours

dice:
  absence_die: 100

values:
  fewest_dressed: lineup_size + 3

reactions:
  sit_players_out:
    about: If too few are left, those who played most dress after all.
    before: warm_up
    do:
      - for team in both_teams:
          - let absent = 0
          - for p in (ranked p in team.roster by -p.games) where not p.out:
              - if roll absence_die > 100 * p.games / team.games and count(team.roster) - absent > fewest_dressed:
                  - p.out = true
                  - absent += 1

set:
  minutes_scale: needed / max(1, usual)
