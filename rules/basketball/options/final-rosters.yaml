format: 1
title: In a league's playoffs, a traded player stays with the team that he ended the season with
for: basketball
source: ours

reactions:
  leave_out_the_traded:
    before: warm_up
    do:
      - for p in away.roster with home.roster where later_teams(p) > 0: p.out = true

modifiers:
  start_the_late_arrivals:
    about: A star who joined late has few starts, so starts count as a share of his games, or of five if he had fewer.
    changes: usual_starters
    when: not team.drafted and not team.has_orders
    to: take(ranked p in eligible(team) by p.starts / max(p.games, team.games / 16) * usual_minutes(p) then usual_minutes(p), lineup_size)
