format: 1
about: >
  How a season's statistics become cards. Ranges are fitted to the sums that each player's OFF allows.
  The dials are turned between replays of the season; one that reads only team figures is the same for
  all of a team's players.
source: ours

recipes:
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
      time_for_reads:
        about: The part of their reads that the team's players can have, and still keep up its pace.
        start: 1
        next: >
          clamp(it - while_settling(strength) / 30
          * (tries_per_48(team, opponents) - tries_per_48(team_replay, opponents_replay)), 0.3, 3)
      eagerness:
        about: Added to his OFF, when usage alone cannot give him his share of the points.
        start: 0
        next: >
          it + trust(replay.minutes / 4) * 1.5 * (scoring_correction(real, team, replay, team_replay, while_settling(strength)) - 1)
          if card.usage < 12 or card.usage > 85 else it
      touches:
        about: It multiplies his usage rating, and is turned until he scores his share of the team's points.
        start: 1
        next: clamp(it * scoring_correction(real, team, replay, team_replay, 1.2 * polish), 0.1, 3)
      shots:
        about: The throws on which he should shoot. It is never turned.
        start: shots_due(real, team, league)
        next: it
      other_assists:
        about: What the replay gives him in 48 minutes, beyond what his card should. So are the next two.
        start: 0
        next: >
          it + 0.8 * strength * trust(replay.minutes / 2) * (rate_48(replay.ast, league.ast, replay, league) - it
          - assists_from(card.BH.Pass.rolls, count(card.BH.Pass.great), handling_sums(card.OFF.shoots),
          reads_at(card.OFF.shoots, shots, real), real))
      other_turnovers:
        start: 0.4
        next: >
          it + 0.8 * strength * trust(replay.minutes / 2) * (rate_48(replay.tov, league.tov, replay, league) - it
          - turnovers_from(card.BH, handling_sums(card.OFF.shoots), reads_at(card.OFF.shoots, shots, real)))
      other_free_throws:
        start: 0.7
        next: >
          it + 0.8 * strength * trust(replay.minutes / 2) * (rate_48(replay.fta, league.fta, replay, league) - it
          - free_throws_from(card, reads_at(card.OFF.shoots, shots, real), twos_due(real, league)))
      more_assists:
        about: It multiplies everyone's aim, so that the league's assists come out right though its best passers fall short.
        start: 1.03
        next: clamp(it * correction(per_48(league.ast, league), per_48(league_replay.ast, league_replay), strength), 0.8, 1.1)
      more_turnovers:
        start: 1
        next: clamp(it * correction(per_48(league.tov, league), per_48(league_replay.tov, league_replay), strength), 0.7, 1.2)
      more_free_throws:
        start: 1
        next: clamp(it * correction(per_48(league.fta, league), per_48(league_replay.fta, league_replay), strength), 0.7, 1.3)
      great_passing:
        about: How many of his Pass numbers are great, before rounding.
        start: clamp(2 * against_league(real.ast, league.ast, real, league) - 2, 0, 2)
        next: >
          clamp(it + 3 * strength * rate_short(real.ast, replay.ast, league.ast, real, replay, league), 0, 2.4)
          if against_league(real.ast, league.ast, real, league) > 1 else 0
      twos:
        about: >
          Added to the chance of every two, until the league's scoring and the team's margin are right. It makes up for
          whatever of the team's strength its DEF numbers cannot carry.
        start: 0
        next: >
          it + 0.6 * polish / ((team.fga - team.fg3a) / team.games)
          * points_short(team, opponents, league, team_replay, opponents_replay, league_replay)
      threes:
        start: 0
        next: >
          it + strength * trust(team_replay.fg3a / 5)
          * (ratio(team.fg3, team.fg3a) - ratio(team_replay.fg3, team_replay.fg3a))
      three_tries:
        about: It multiplies everyone's threes. Where they are rare, it decides who takes enough to have a number.
        start: 1
        next: >
          clamp(it * correction(league.fg3a / league.fga, league_replay.fg3a / league_replay.fga, 0.7 * strength), 0.5, 1.3)
      finishing:
        about: What the replay adds to the chance of his twos, beyond his 2PT line. It hangs on whom he meets.
        start: -0.015 * (size_of(real) - 3)
        next: >
          it + 0.7 * polish * trust((replay.fga - replay.fg3a) / 2)
          * (two_point_share(replay) - it - twos_from(card.2PT, two_point_sums(card.OFF.shoots)))
      settled_twos:
        about: What `twos` and `finishing` added to his twos before the last rounds, in which his foul number stays put.
        start: 0.015 * (size_of(real) - 3)
        next: twos - finishing if strength > 0 else it
      stealing:
        about: The share of his DEF column that is a steal.
        start: turnovers_a_def * against_league(real.stl, league.stl, real, league)
        next: clamp(it + 0.25 * strength * rate_short(real.stl, replay.stl, league.stl, real, replay, league), 0.02, 0.65)
      fouling:
        about: The share of his DEF column that is a foul. It widens his own OF/DF too.
        start: 0.45 * against_league(real.pf, league.pf, real, league)
        next: clamp(it + 0.6 * strength * rate_short(real.pf, replay.pf, league.pf, real, replay, league), 0.05, 1.5)
      whistles:
        about: An ordinary player's reads of OF/DF in 48 minutes, in the whole league.
        start: 0.6
        next: clamp(it + 0.12 * strength * (per_48(league.pf, league) - per_48(league_replay.pf, league_replay)), -1, 4)
      blocking:
        about: His number in brackets, before rounding.
        start: min(4, 2 * against_league(real.blk, league.blk, real, league))
        next: clamp(it + 1.6 * strength * rate_short(real.blk, replay.blk, league.blk, real, replay, league), 0, 4.4)
      offensive_boards:
        about: His OR, before rounding. Rebounds run high, so the best aim a little under their share.
        start: >
          usual_OR[size_of(real)] + 3 / rebounds_contested[size_of(real)]
          * (against_league(real.orb, league.orb, real, league) - usual_offensive_boards[size_of(real)])
        next: >
          clamp(it + 8 * strength
          * (offensive_rebound_share(team, opponents) - offensive_rebound_share(team_replay, opponents_replay))
          + 1.5 / rebounds_contested[size_of(real)] * strength
          * part_short(0.9 * ratio(real.orb, team.orb), ratio(replay.orb, team_replay.orb), real, team, replay, team_replay),
          -0.5, 4.5)
      defensive_boards:
        about: His DR, before rounding. The chart favors centers, so the very best aim under their share.
        start: >
          usual_DR[size_of(real)] + 7 / rebounds_contested[size_of(real)]
          * (against_league(real.drb, league.drb, real, league) - usual_defensive_boards[size_of(real)])
        next: >
          clamp(it - 8 * strength
          * (offensive_rebound_share(opponents, team) - offensive_rebound_share(opponents_replay, team_replay))
          + 1.5 * while_settling(strength)
          * part_short(defensive_boards_due(real, team, league), ratio(replay.drb, team_replay.drb), real, team, replay, team_replay),
          1, 9.5)
      team_defense:
        about: The team's DEF number, before rounding.
        start: clamp(3.5 - 0.15 * (points_a_game(opponents) - points_a_game(league)), 2, 5)
        next: clamp(it - 0.25 * strength * allowed_short(opponents, league, opponents_replay, league_replay), 1, 5)

    carries:
      # Each rounding error goes to the next teammate, so that the team's ratings add up.
      spare_off: spare_off + (clamp(wanted_off, 1, 5) - off) * real.minutes
      spare_stops: spare_stops + (team_defense - stops) * real.minutes
      spare_twos: spare_twos + (two_chance - chance(2PT.main with 2PT.extras, two_sums)) * twos_tried
      spare_threes: spare_threes + (three_chance - chance(3PT.main with 3PT.extras, sums)) * real.fg3a * min(1, three)
      spare_three_tries: spare_three_tries + (three_faces - three) * real.fga
      spare_rare_plays: spare_rare_plays + (rare_reads_due - reads * chance(rare_on, read_sums)) * real.minutes
      spare_whistles: spare_whistles + (whistles_due - reads * chance(foul_on, read_sums)) * real.minutes

    where:
      load: against_league(scoring_tries(real), scoring_tries(league), real, league)
      steals: against_league(real.stl, league.stl, real, league)
      blocks: against_league(real.blk, league.blk, real, league)

      # OFF: his shots against his turnovers, fouls drawn and passes.
      wanted_off: off_due(shots, time_for_reads, real, league) + eagerness
      off: clamp(round(wanted_off + carried(spare_off, real.minutes, 0.15)), 1, 5)
      sums: shot_sums(off)
      real_faces: 8 * max(0, 48 * real.fg3a / (real.minutes + 10) - other_threes) / shots if three_point_line else 0
      three_faces: min(8, max(real_faces * min(three_tries, 1.1), min(1, real_faces * three_tries)))
      three: clamp(round(three_faces + carried(spare_three_tries, real.fga, 0.1)), 0, 8) if real.fg3a > 0 else 0

      # BH: the Pass range that comes nearest his assists, while leaving the reads that his turnovers need.
      reads: reads_at(off, shots, real)
      read_sums: handling_sums(off)
      assists_due: more_assists * rate_48(real.ast, league.ast, real, league) - other_assists
      turnovers_due: max(0, more_turnovers * rate_48(real.tov, league.tov, real, league) - other_turnovers)
      rare_reads_due: rare_reads * clamp(3 - 2 * load, 0, 2.2)
      whistles_due: max(0, whistles + 4 * (fouling - 0.5))
      free_reads: reads - rare_reads_due - whistles_due - risks_due(max(0, turnovers_due - whistles_due / 3), defs_due(real, league))
      pass_on: >
        worst range in pass_ranges
        by power(assists_from(range, great_numbers(range, great_passing), read_sums, reads, real) - assists_due, 2)
        + 0.6 * power(reads * chance(range, read_sums) - free_reads, 2)
      great: pass_on.highest - great_numbers(pass_on, great_passing) + 1 to pass_on.highest

      # Then TO, RARE and OF/DF, as near their chances as can be. DEF has the rest, and always the likeliest number.
      not_pass: handling_numbers without pass_on
      on_offer: not_pass without (best n in not_pass by chance(n, read_sums))
      risky_reads: max(0, reads * chance(not_pass, read_sums) - rare_reads_due - whistles_due)
      fitted_turnover: >
        fit((turnovers_due - whistles_due / 3 - turnovers_a_def * risky_reads) / (1 - turnovers_a_def) / reads,
        read_sums, on_offer, 3)
      turnover_on: fitted_turnover if count(fitted_turnover) > 0 else (worst n in on_offer by chance(n, read_sums))
      rare_on: >
        fit((rare_reads_due + carried(spare_rare_plays, real.minutes, rare_reads_due)) / reads, read_sums,
        on_offer without turnover_on, 2)
      foul_on: >
        fit((whistles_due + carried(spare_whistles, real.minutes, whistles_due / 2)) / reads, read_sums,
        on_offer without turnover_on without rare_on, 2)
      def_on: not_pass without turnover_on without rare_on without foul_on

      # Twos: the foul number gives the free throws that DEF does not, and the line allows for it and for DEF numbers.
      twos_tried: max(1, real.fga - real.fg3a)
      two_sums: two_point_sums(off)
      fouls_due: >
        max(0, more_free_throws * rate_48(real.fta, league.fta, real, league) - other_free_throws
        - free_throws_a_def * reads * chance(def_on, read_sums)) / free_throws_a_foul
      foul_share: min(0.17, fouls_due / (fouls_due + twos_due(real, league)))
      real_twos: steadied(real.fg - real.fg3, twos_tried, two_point_share(league) - 0.04, 25)
      two_share: real_twos + twos - finishing
      foul_number: fit(foul_share, two_sums, main_numbers(real_twos + settled_twos + 0.03, two_sums).highest + 1 to 12, 1)
      two_chance: two_share * (1 - chance(foul_number, two_sums)) + chance(usual_stop, two_sums)
      wanted_twos: two_chance + carried(spare_twos, twos_tried, 0.008)
      two_run: main_numbers(wanted_twos, two_sums)
      two_main: two_run without (foul_number.lowest to 12) if count(foul_number) > 0 else two_run

      three_chance: steadied(real.fg3, real.fg3a, ratio(league.fg3, league.fg3a) - 0.05, 25) + threes
      wanted_threes: three_chance + carried(spare_threes, real.fg3a, 0.015)
      three_main: main_numbers(wanted_threes, sums)

      free_share: steadied(real.ft, real.fta, ratio(league.ft, league.fta) - 0.03, 10)
      free_main: main_numbers(free_share, outcomes(2d6))
      free_good: free_main with extra_numbers(free_share, free_main, outcomes(2d6), ())
      clutch_number: (2-12 without free_good).highest

      # DEF column: 2-3, 7 and 10 are fouls on every card, and 4 is a Pass.
      foul_chance: min(fouling, 0.94 - stealing)
      common_fouls: 2-3 with ((8-9) if foul_chance >= 0.51 else 9 if foul_chance >= 0.39 else ())
      zone: 11-12 with fit(stealing - 0.04, outcomes(2d6), (5-6, 8-9) without common_fouls, 4)
      steal_top: clamp(round(6 * stealing / chance(zone, outcomes(2d6))), 0, 6)

      # DEF: the team's number, but only a stopped shot can be blocked, so a shot blocker's is higher.
      block: round(blocking)
      stops: clamp(max(round(team_defense + carried(spare_stops, real.minutes, 1.5)), block + 1), 2, 5)
      is_stopper: blocks + steals >= 3.2 and real.minutes >= 0.1 * team.minutes and team_defense >= 4
      minutes_a_game: ratio(real.minutes, real.games)

    fields:
      name: real.name
      position: real.position
      games: real.games
      starts: real.starts
      minutes: round(minutes_a_game, 1)
      leeway: round(extra_minutes)
      OFF: off_line(off, three)
      DEF: def_line(stops, block, 6 if is_stopper else none)
      2PT: >
        two_line(two_main, extra_numbers(wanted_twos, two_main, two_sums, foul_number),
        foul_number.highest if count(foul_number) > 0 else none)
      3PT: >
        three_line(three_main, extra_numbers(wanted_threes, three_main, sums, ())) if three > 0
        else three_line(())
      FT: >
        free_throw_line(free_good, clutch_number if free_share >= 0.82 and load >= 1.15 and clutch_number > 0
        else none)
      OR: clamp(round(offensive_boards), 0, 4)
      DR: clamp(round(defensive_boards), 1, 9)
      BH: >
        bh_column(
          Pass = pass_line(start = pass_on.lowest, great = great) if count(great) > 0 else pass_line(plain = pass_on),
          TO = turnover_on,
          DEF = def_on,
          OF_DF = of_df_line(foul_on, 1-2),
          RARE = rare_on)
      DEF_column: >
        def_column(
          Pass = (4-6, 8-9) without zone without common_fouls,
          Foul_1 = common_fouls,
          Foul_2 = (7, 10),
          Steal = steal_line(zone, auto = true) if steal_top == 6 else steal_line(zone, 1 to steal_top))
      stamina: min(round(minutes_a_game * 1.08 + 3), regulation_seconds / 60)
      usage: clamp(round(touches * shots * 6 / off), 1, 99)
