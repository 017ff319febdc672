format: 1
about: The sums and tables that the recipes beside this file use.
source: ours

layouts:
  play_mix:
    about: What a hundred plays come to. `made` is the share of unfouled shots that go in.
    fields: {fouls: number, shooting_fouls: number, turnovers: number, made: number}

values:
  defense_share:
    about: The part of the Action deck that reads the DEFENSE section.
    is: 108 / 252
  plays_in:
    given: {line: season_line}
    is: 1.06 * (line.fga + line.tov + 0.3 * line.fta)
  mix_of:
    about: A line's plays, steadied toward the league's for those who played little.
    given: {line: season_line, league: season_line}
    is: >
      play_mix(5.5,
      46 * steadied(line.fta, plays_in(line), league.fta / plays_in(league), 40),
      100 * steadied(line.tov, plays_in(line), league.tov / plays_in(league), 40),
      steadied(line.fg, line.fga, league.fg / league.fga - 0.02, 30) - 0.045)
  stretched:
    about: What one section must hold, when it is read on only a share of the plays.
    given: {own: number, usual: number, share: number}
    is: max(0, usual + (own - usual) / share)
  section_mix:
    given: {line: season_line, league: season_line, share: number}
    where:
      own: mix_of(line, league)
      usual: mix_of(league, league)
    is: >
      play_mix(own.fouls, stretched(own.shooting_fouls, usual.shooting_fouls, share),
      stretched(own.turnovers, usual.turnovers, share), stretched(own.made, usual.made, share))
  nudge:
    about: What to multiply a dial by, to bring a replayed rate toward the real one. Small samples count for less.
    given: {real: number, real_of: number, replayed: number, replayed_of: number, strength: number}
    where:
      wanted: ratio(real, real_of)
    is: correction(wanted, steadied(replayed, replayed_of, wanted, 60), strength * real_of / (real_of + 25))
  margin_short:
    about: How many points a game a team's replayed margin is under its real one. `real-leads` damps what moves it.
    given: {team: season_line, opponents: season_line, team_replay: season_line, opponents_replay: season_line}
    is: margin_a_game(team, opponents) - margin_a_game(team_replay, opponents_replay)
  usual_touches:
    about: The ball handler rating that a player's shots and assists suggest, from 1 for E to 7 for B★.
    given: {line: season_line, team: season_line, league: season_line}
    is: clamp(3.1 + 5 * (load(line, team) - 1) + 0.4 * (against_league(line.ast, league.ast, line, league) - 1), 1, 7)
  load:
    about: A player's part in his team's shots while he is on the floor. The usual is 1.
    given: {line: season_line, team: season_line}
    is: part_played(scoring_tries(line), scoring_tries(team), line.minutes, team)

  threes_for:
    about: The 3P range with this chance. Below one throw in 36 it takes a % number.
    given: {share: number}
    gives: three_range or none
    cases:
      never: {if: share < 0.003 or not three_point_line, is: none}
      seldom: {if: share < 0.024, is: "three_range(chancy = 12, percent = round(3600 * share) - 1)"}
      otherwise: three_range(sure = throws_in_36[clamp(round(36 * share), 1, 36)])
  free_throws_good:
    about: How many throws in 36 make a free throw on this row. The good rows are at the top of the card.
    given: {row: range, share: number}
    is: clamp(round(36 * ratio(100 * share - row.lowest, count(row))), 0, 36)

  offense_column:
    about: The rows run in the order of the book's sample card.
    given:
      mix: play_mix
      passes: number
      assisted: number
      free_share: number
      made_threes: number
      missed_threes: number
    where:
      shots: max(20, 100 - mix.fouls - mix.shooting_fouls - mix.turnovers - passes)
      made: clamp(mix.made, 0.04, 0.94)
      rows: split(0-99, (mix.fouls, shots * (1 - made), mix.shooting_fouls, mix.turnovers, passes, shots * made))
      good: (free_throws_good(row, free_share) == 36 for row in rows)
      ft: (throws_in_36[free_throws_good(row, free_share) mod 36] for row in rows)
    is: >
      column(rows, (
      reading(good[1], ft[1], foul),
      reading(good[2], ft[2], missed, threes_for(missed_threes)),
      reading(good[3], ft[3], foul_while_shooting),
      reading(good[4], ft[4], turnover, off_foul = 6),
      reading(good[5], ft[5], assist),
      reading(good[6], ft[6], basket, threes_for(made_threes), first_part(rows[6], assisted))))
  defense_column:
    given: {mix: play_mix, blocks: number, steals: number, assisted: number}
    where:
      shots: max(20, 100 - mix.fouls - mix.shooting_fouls - mix.turnovers)
      # The greatest blockers need more than all the misses, and allow fewer baskets for it.
      blocked: min(blocks, 0.85 * shots)
      baskets: min(shots * clamp(mix.made, 0.1, 0.9), shots - blocked - 1)
      rows: split(0-99, (mix.turnovers, mix.shooting_fouls, shots - baskets - blocked, mix.fouls, blocked, baskets))
    is: >
      column(rows, (
      reading(result = turnover, steal = throws_in_36[clamp(round(36 * steals), 1, 35)]),
      reading(result = foul_while_shooting), reading(result = missed), reading(result = foul), reading(result = block),
      reading(result = basket, assisted = first_part(rows[6], assisted))))
  first_part:
    given: {row: range, share: number}
    is: row.lowest to row.lowest + round(count(row) * clamp(share, 0, 1)) - 1
  shooting_ranges:
    about: 3PG, 2PG, 3PM and 2PM. A shot through a foul goes in less often than any other.
    given: {line: season_line, league: season_line}
    where:
      threes: steadied(line.fg3a, line.fga, 0, 3) if three_point_line else 0
      good_threes: threes * 0.7 * steadied(line.fg3, line.fg3a, 0.3, 20)
      good_twos: (1 - threes) * 0.7 * steadied(line.fg - line.fg3, line.fga - line.fg3a, two_point_share(league), 20)
    is: split(0-99, (good_threes, good_twos, threes - good_threes, 1 - threes - good_twos))
  free_throw_share:
    given: {line: season_line, league: season_line}
    is: steadied(line.ft, line.fta, ratio(league.ft, league.fta) - 0.03, 10)
  made_three_share:
    about: Put-backs, layups on the break and fouled shots skip the 3P check, so the range is wider than real life.
    given: {line: season_line}
    is: 1.2 * steadied(line.fg3, line.fg, 0, 2)
  missed_three_share:
    given: {line: season_line}
    is: 1.2 * steadied(line.fg3a - line.fg3, line.fga - line.fg, 0, 2)

charts:
  throws_in_36:
    about: A 2d6 range for each number of throws in 36.
    over: 0-36
    gives: range
    rows:
      0: ()
      1: 12
      2: 11
      3: 11-12
      4: 9
      5: 10-11
      6: 10-12
      7: 9-10
      8: 2, 9-10
      9: 9-11
      10: 9-12
      11: 7-8
      12: 8-10
      13: 2, 8-10
      14: 8-11
      15: 8-12
      16: 6-8
      17: 2, 6-8
      18: 7-10
      19: 2, 7-10
      20: 7-11
      21: 7-12
      22: 2, 7-12
      23: 6-10
      24: 5-9
      25: 6-11
      26: 6-12
      27: 5-10
      28: 2, 5-10
      29: 5-11
      30: 5-12
      31: 2, 5-12
      32: 4-11
      33: 4-12
      34: 3-11
      35: 3-12
      36: 2-12
  grade_by_running:
    over: 1-5
    gives: grade
    rows: {1: D, 2: C, 3: B, 4: A, 5: AA}
  handler_by_touches:
    over: 1-7
    gives: handler_rating or none
    rows: {1: E, 2: D, 3: none, 4: B3, 5: B2, 6: B1, 7: star}
