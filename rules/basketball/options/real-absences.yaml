format: 1
title: Each player misses games as often as he really did
about: In a season he keeps count, so games lost to injury are among those that he misses.
for: basketball
source: ours

dice:
  absence_die: 100

state:
  absent: {per: player, start: false}
  due_to_start: {per: player, start: false}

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
  games_in_a_turn_of_starters:
    about: Those who share a place in the lineup each have their turn within this many games.
    is: 14
  doubt_about_starting:
    about: It is 0 for one who always started or never did, and greatest for one who started half his games.
    given: {player: player}
    is: start_rate(player) * (1 - start_rate(player))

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

  pick_starters:
    about: >
      Each starts about his real part of the games for which he dresses. Part-time starters fill in when others are
      absent, and give way when all are back. They are counted off from small to big, as the absentees are, but from
      a number that moves a little with each game, so that a lineup lasts a while.
    given: {team: side}
    do:
      - let hopefuls = ranked p in team.roster where p.starts > 0 and not p.out by -p.size
      - let places_open = lineup_size - total(start_rate(p) for p in hopefuls)
      - let need = places_open / max(0.01, total(doubt_about_starting(p) for p in hopefuls))
      - let so_far = (team.games_gone mod games_in_a_turn_of_starters + 0.5) / games_in_a_turn_of_starters
      - for p in hopefuls:
          - so_far += clamp(start_rate(p) + need * doubt_about_starting(p), 0, 1)
          - if so_far >= 1:
              - so_far -= 1
              - p.due_to_start = true

modifiers:
  start_those_who_started_when_they_played:
    changes: claim_to_start
    when: player.due_to_start and not player.team.has_orders
    to: it + regulation_seconds

reactions:
  sit_players_out:
    before: warm_up
    do:
      - for team in both_teams where has_players(team):
          - pick_absentees(team)
          - fill_the_bench(team)
          - for p in team.roster where p.absent: p.out = true
          - pick_starters(team)

set:
  coach_uses_final_roster: false
  proof: 1
  minutes_scale: needed / max(1, usual)
  at_the_table:
    dice: {absence_die: auto}
