format: 1
title: "1969-70 to 1971-72: short of the penalty, a Foul (1) gives one shot and the ball changes hands"
for: ptg
source: Rules for games played using 1970s teams

replace:
  cases:
    penalize_common_foul:
      otherwise:
        - if shoot_free_throw(fouled):
            - for team in both_teams: offer_substitution(team)
            - lose_ball(score)
        - else:
            - announce team_rebound(defense)
            - dead_ball()
            - lose_ball(whistle)
