format: 1
title: In a league's playoffs, a traded player stays with the team that he ended the season with
for: basketball
source: ours

reactions:
  leave_out_the_traded:
    before: warm_up
    do:
      - for p in away.roster with home.roster where later_teams(p) > 0: p.out = true
