format: 1
about: >
  How a season's statistics become cards. A play reads only one of the two cards, so each section stands further from
  the league's than the player really did. The dials are turned between replays of the season; one that reads only
  team figures is the same for all of a team's players.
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
      baskets: shots * clamp(mix.made, 0.1, 0.9)
      blocked: min(blocks, 0.9 * (shots - baskets))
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

recipes:
  team:
    makes: team_card
    given: {team: season_line, opponents: season_line, league: season_line}
    replayed: {team_replay: season_line, opponents_replay: season_line, strength: number}
    options:
      college: needs_shorter_game(league) and league.name != 'WNBA'
      wnba: needs_shorter_game(league) and league.name == 'WNBA'
      no-threes: league.fg3a == 0
    dials:
      tempo:
        about: The Pace rating, before rounding.
        start: (possessions_per_48(team) - 104) * segment_minutes / 28
        next: >
          clamp(it + 0.25 * strength * (tries_per_48(team, opponents) - tries_per_48(team_replay, opponents_replay)),
          -12, 12)
    where:
      steals: against_league(team.stl, league.stl, team, league)
      forced: against_league(opponents.tov, league.tov, opponents, league)
      running: 6 * (steals - 1) + 30 * (possessions_per_48(team) / possessions_per_48(league) - 1)
    fields:
      id: team.id
      name: team.name
      season: team.season
      games: team.games
      stays: team.stays
      break_offense: grade_by_running[3 + clamp(round(running), -2, 2)]
      break_defense: clamp(round(40 * (two_point_share(opponents) - two_point_share(league))), -1, 1)
      press_grade: X if forced >= 1.05 else Z if forced <= 0.95 else Y
      pace: round(tempo)

  team_player_card:
    makes: stand_in
    given: {team: season_line, opponents: season_line, league: season_line}
    where:
      own: section_mix(team, league, 1 - defense_share)
      allowed: section_mix(opponents, league, defense_share)
      shooting: shooting_ranges(team, league)
      boards: offensive_rebound_share(league, league)
    fields:
      name: team.name
      games: team.games
      starts: team.games
      minutes: round(team.minutes / team.games)
      OFFENSE: >
        offense_column(
        play_mix(own.fouls, own.shooting_fouls + 1, own.turnovers, own.made - 0.06), 11, team.ast / team.fg + 0.03,
        free_throw_share(team, league), made_three_share(team), missed_three_share(team))
      off_reb: clamp(round(3 + 30 * (offensive_rebound_share(team, opponents) - 0.24)), 0, 99)
      def_reb: clamp(round(5 - 30 * (offensive_rebound_share(opponents, team) - boards)), 0, 99)
      assist_rating: round(135 * team.ast / team.minutes)
      3PG: shooting[1]
      2PG: shooting[2]
      3PM: shooting[3]
      2PM: shooting[4]
      DEFENSE: >
        defense_column(allowed, 88 * (ratio(team.blk, opponents.fga) if league.blk > 0 else 0.05) / defense_share,
        1.12 * ratio(team.stl, opponents.tov) if league.stl > 0 else 0.55, league.ast / league.fg + 0.03)

  player:
    makes: player_card
    given: {real: season_line, team: season_line, opponents: season_line, league: season_line}
    replayed:
      replay: season_line
      team_replay: season_line
      opponents_replay: season_line
      league_replay: season_line
      strength: number
      polish: number

    dials:
      extra_minutes:
        start: 0
        next: next_leeway(it, real, team, replay, team_replay, strength)
      touches:
        about: His ball handler rating, turned until he scores his share of the team's points.
        start: usual_touches(real, team, league)
        next: >
          clamp(it + 3.5 * (scoring_correction(real, team, replay, team_replay, strength) - 1)
          + 0.1 * strength * (usual_touches(real, team, league) - it), 0.8, 7.2)
      passing:
        about: The width of his Assist row, turned until he has his share of the team's assists.
        start: 12 * against_league(real.ast, league.ast, real, league)
        next: >
          clamp(it + (it + 10) * (nudge(real.ast * team.minutes / team.ast, real.minutes,
          replay.ast * team_replay.minutes / team_replay.ast, replay.minutes, 1.2 * strength) - 1), 0, 45)
      making:
        about: >
          Added to the share of his shots that go in. The steps between ball handler ratings are long, so his points
          have a say beside his own shooting.
        start: 0
        next: >
          clamp(it + nudge(real.fg * team.fga / team.fg, real.fga,
          replay.fg * team_replay.fga / team_replay.fg, replay.fga, 0.7 * strength) - 1
          + 0.2 * (scoring_correction(real, team, replay, team_replay, polish) - 1), -0.35, 0.35)
      team_making:
        start: -0.03
        next: it + 0.9 * polish * (points_a_game(team) - points_a_game(team_replay)) / (team.fga / team.games)
      made_threes:
        start: made_three_share(real)
        next: min(1, it * nudge(real.fg3, real.fg, replay.fg3, replay.fg, 0.8 * strength))
      missed_threes:
        start: missed_three_share(real)
        next: >
          min(1, it * nudge(real.fg3a - real.fg3, real.fga - real.fg,
          replay.fg3a - replay.fg3, replay.fga - replay.fg, 0.8 * strength))
      drawing_fouls:
        about: Added to his Foul while shooting row.
        start: 0
        next: >
          clamp(it + 10 * (nudge(real.fta, real.fga, replay.fta, replay.fga, strength) - 1)
          + 40 * strength * (team.fta / team.fga - team_replay.fta / team_replay.fga), -10, 15)
      turnovers:
        about: Added to his Turnover row.
        start: 0
        next: >
          clamp(it + 8 * (nudge(real.tov, real.fga, replay.tov, replay.fga, strength) - 1)
          + 90 * strength * (team.tov / team.fga - team_replay.tov / team_replay.fga), -10, 15)
      stealing:
        start: against_league(real.stl, league.stl, real, league)
        next: clamp(it * nudge(real.stl, real.minutes, replay.stl, replay.minutes, 0.8 * strength), 0.1, 3.5)
      blocking:
        about: What his real rate is multiplied by. A short player needs more, since some of his blocks do not count.
        start: 1
        next: >
          clamp(it * nudge(ratio(real.blk * league.minutes, league.blk), real.minutes,
          ratio(replay.blk * league_replay.minutes, league_replay.blk), replay.minutes, strength), 0.7, 2)
      usual_blocks:
        about: The width of the league's Block rows.
        start: 15
        next: >
          clamp(it * correction(league.blk / league.minutes, league_replay.blk / league_replay.minutes, 1.3 * strength),
          1, 30)
      fouling:
        start: stretched(against_league(real.pf, league.pf, real, league), 1, 0.6)
        next: >
          clamp(it + nudge(real.pf * league.minutes / league.pf, real.minutes,
          replay.pf * league_replay.minutes / league_replay.pf, replay.minutes, 1.5 * strength) - 1, 0.1, 2.5)
      whistles:
        about: The width of the league's Foul rows.
        start: 5.5
        next: >
          clamp(it * correction(league.pf / league.minutes, league_replay.pf / league_replay.minutes, 2 * strength),
          1, 16)
      assisted:
        about: The share of Baskets that are in the [A:] range.
        start: team.ast / team.fg - 0.08
        next: clamp(it + 1.5 * strength * (team.ast / team.fg - team_replay.ast / team_replay.fg), -0.3, 1)
      forcing:
        about: Added to the Turnover row of the team's DEFENSE sections.
        start: 0
        next: >
          it + 120 * strength * (opponents.tov / opponents.fga - league.tov / league.fga
          - opponents_replay.tov / opponents_replay.fga + league_replay.tov / league_replay.fga)
      allowing:
        about: Added to the share of shots that go in on the team's DEFENSE sections, until it allows what it did.
        start: 0
        next: >
          it + 1.15 * polish * allowed_short(opponents, league, opponents_replay, league_replay)
          / (team.fga / team.games)
      rebounding:
        about: Added to his rebound ratings, until he has his share of the team's rebounds.
        start: 0
        next: clamp(it + 3 * strength * rebounds_short(real, team, replay, team_replay), -3, 4)
      offensive_boards:
        start: 30 * (offensive_rebound_share(league, league) - 0.24)
        next: >
          clamp(it + 20 * strength
          * (offensive_rebound_share(team, opponents) - offensive_rebound_share(team_replay, opponents_replay)), -3, 9)
      defensive_boards:
        start: 0
        next: >
          clamp(it - 20 * strength
          * (offensive_rebound_share(opponents, team) - offensive_rebound_share(league, league)
          - offensive_rebound_share(opponents_replay, team_replay)
          + offensive_rebound_share(league_replay, league_replay)), -3, 6)

    where:
      own: section_mix(real, league, 1 - defense_share)
      allowed: section_mix(opponents, league, defense_share)
      usual: mix_of(league, league)
      shooting: shooting_ranges(real, league)
      minutes_a_game: ratio(real.minutes, real.games)
      is_regular: real.minutes >= 0.04 * team.minutes

    fields:
      name: real.name
      position: real.position
      games: real.games
      starts: real.starts
      minutes: max(1, round(minutes_a_game))
      leeway: round(extra_minutes)
      height: height_line(floor(real.inches / 12), real.inches mod 12) if real.inches > 0 else none
      scoring: round(40 * steadied(real.pts, real.minutes, 0.3, 30), 1)
      handler: handler_by_touches[round(touches)]
      heave: is_regular and real.fg3a >= 0.14 * real.minutes and real.ast >= 0.11 * real.minutes
      OFFENSE: >
        offense_column(
        play_mix(whistles, max(1, own.shooting_fouls + drawing_fouls), max(1, own.turnovers + turnovers),
        own.made - 0.1 + making + team_making),
        passing, assisted + 0.1 * (1 - load(real, team)), free_throw_share(real, league), made_threes, missed_threes)
      off_reb: clamp(round(3 * against_league(real.orb, league.orb, real, league) + offensive_boards + rebounding), 0, 99)
      def_reb: clamp(round(5 * against_league(real.drb, league.drb, real, league) + defensive_boards + rebounding), 0, 99)
      assist_rating: min(99, round(14 * against_league(real.ast, league.ast, real, league)))
      3PG: shooting[1]
      2PG: shooting[2]
      3PM: shooting[3]
      2PM: shooting[4]
      DEFENSE: >
        defense_column(
        play_mix(whistles * fouling, usual.shooting_fouls * fouling,
        max(2, allowed.turnovers * (0.55 + 0.45 * stealing) + forcing), allowed.made + allowing),
        usual_blocks * blocking * against_league(real.blk, league.blk, real, league), 0.56 * power(stealing, 0.6), league.ast / league.fg - 0.08)
      INJ: clamp(team.games - real.games, 0, 70)
      temper: is_regular and against_league(real.pf, league.pf, real, league) * power(load(real, team), 0.5) >= 1.15
