format: 1
title: Each player misses games as often as he really did
about: In a season he keeps count, so games lost to injury are among those that he misses.
for: basketball
source: ours

dice:
  absence_die: 100

state:
  absent: {per: player, start: false}

values:
  fewest_dressed: lineup_size + 3
  games_left:
    about: The games, from this one on, for which a player is with his team.
    given: {player: player}
    is: player.team.games_scheduled - player.team.games_gone - player.games_after_leaving
  with_another_team:
    given: {player: player}
    is: player.team.games_gone < player.games_before_joining or (player.games_after_leaving > 0 and games_left(player) <= 0)
  chance_to_dress:
    about: The games that he is still owed are spread over those that are left.
    given: {player: player}
    cases:
      traded: {if: with_another_team(player), is: 0}
      outside_the_schedule: {if: games_left(player) <= 0, is: real_games_share(player)}
      otherwise: clamp((real_games_share(player) * player.team.games_scheduled - player.games_played) / games_left(player), 0, 1)

plays:
  pick_absentees:
    about: >
      One roll starts a count. Each player adds his chance to it, and dresses if that takes it past a whole number.
      So each has exactly his chance, and yet a team is never without all of its best, or all of its bench.
    given: {team: side}
    do:
      - let so_far = (roll absence_die - 0.5) / 100
      - for p in (ranked p in team.roster where not p.out by usual_minutes(p)):
          - so_far += chance_to_dress(p)
          - if so_far >= 1: so_far -= 1
          - else: p.absent = true

  fill_the_bench:
    about: If too few are left, those who were likeliest to play dress after all.
    given: {team: side}
    do:
      - let short = fewest_dressed - count(each p in team.roster where not p.out and not p.absent)
      - if short > 0:
          - let spare = each p in team.roster where p.absent and not with_another_team(p)
          - for p in take(ranked p in spare by chance_to_dress(p) then p.games, short): p.absent = false

modifiers:
  start_those_who_started_when_they_played:
    about: One who is seldom there has few starts, so starts count as a share of his games.
    changes: usual_starters
    when: not team.drafted and not team.has_orders
    to: take(ranked p in eligible(team) by p.starts / max(1, p.games) then usual_minutes(p), lineup_size)

reactions:
  sit_players_out:
    before: warm_up
    do:
      - for team in both_teams where has_players(team):
          - pick_absentees(team)
          - fill_the_bench(team)
          - for p in team.roster where p.absent: p.out = true

set:
  minutes_scale: needed / max(1, usual)
  at_the_table:
    dice: {absence_die: auto}
