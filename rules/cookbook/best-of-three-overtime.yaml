format: 1
title: Overtimes last two minutes, and the first team to win two of them wins the game
for: basketball
source: ours

state:
  overtimes_won: {per: side}
  period_points: {per: side, resets: period_started}
reactions:
  count_period_points: {on: scored, do: scorer.team.period_points += points}
set:
  overtime_minutes: 2
  game:
    - warm_up()
    - repeat:
        - period()
        - if period == regulation_periods and margin != 0: end game
        - for team in both_teams where overtime and team.period_points > team.opponent.period_points:
            - team.overtimes_won += 1
            - say: "{team.id} take this overtime, and have won {team.overtimes_won}."
            - if team.overtimes_won == 2: win_game(team)
        - period += 1
        - seconds_left = period_seconds
