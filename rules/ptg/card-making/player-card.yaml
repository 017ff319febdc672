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
      team_off:
        about: The team's OFF, before rounding.
        start: 3.5 + (tries_per_48(team, opponents) - 99) / 13 - (usual_breaks(team) - 30) / 70
        next: >
          clamp(it + while_settling(strength) / 16
          * (tries_per_48(team, opponents) - tries_per_48(team_replay, opponents_replay)), 2, 5)
      eagerness:
        about: Added to his OFF. It is turned when usage alone cannot give him his share of the points.
        start: >
          1.6 * (part_played(real.pts, team.pts, real.minutes, team) - 1)
          - 0.3 * (against_league(real.ast, league.ast, real, league) - 1)
        next: >
          clamp(it + 2 * (scoring_correction(real, team, replay, team_replay, while_settling(strength)) - 1), -2.5, 2.5)
          if touches < 6 or touches > 60 else it
      touches:
        about: His usage rating, turned until he scores his share of the team's points.
        start: clamp(20 * power(part_played(real.pts, team.pts, real.minutes, team), 2), 1, 99)
        next: clamp(it * scoring_correction(real, team, replay, team_replay, 2 * polish), 1, 99)
      passing:
        about: The top of his Pass range.
        start: 4 + 2 * against_league(real.ast, league.ast, real, league)
        next: >
          clamp(it + 3 * (correction(part_played(real.ast, team.ast, real.minutes, team),
          part_played(replay.ast, team_replay.ast, replay.minutes, team_replay), strength) - 1), 1.5, 9)
      team_passing:
        start: 1
        next: >
          clamp(it + 9 * strength * (correction(team.ast / team.fg, team_replay.ast / team_replay.fg, 1) - 1),
          -2, 3)
      twos:
        about: >
          Added to the chance of every two, until the league's scoring and the team's margin are right. It makes up for
          whatever of the team's strength its DEF numbers cannot carry.
        start: -0.05
        next: >
          it + 0.6 * polish / ((team.fga - team.fg3a) / team.games)
          * points_short(team, opponents, league, team_replay, opponents_replay, league_replay)
      threes:
        start: 0
        next: >
          it + strength * trust(team_replay.fg3a / 5)
          * (ratio(team.fg3, team.fg3a) - ratio(team_replay.fg3, team_replay.fg3a))
      three_tries:
        start: 1.2
        next: it * correction(team.fg3a / team.fga, team_replay.fg3a / team_replay.fga, strength)
      drawing_fouls:
        start: 0.55
        next: clamp(it * correction(team.fta / team.fga, team_replay.fta / team_replay.fga, 2 * strength), 0.05, 3)
      turnovers:
        about: The share of his throws without a shot that are TO. Steals are left to the other team's cards.
        start: 0.1
        next: >
          clamp(it + 0.025 * strength
          * (per_48(team.tov - opponents.stl, team) - per_48(team_replay.tov - opponents_replay.stl, team_replay)),
          0, 0.35)
      stealing:
        start: 0.9
        next: clamp(it * correction(team.stl / team.minutes, team_replay.stl / team_replay.minutes, strength), 0.2, 3)
      whistles:
        about: The share of throws without a shot that are OF/DF, in the whole league.
        start: 0.09
        next: clamp(it + 0.02 * strength * (per_48(league.pf, league) - per_48(league_replay.pf, league_replay)), 0, 0.35)
      blocking:
        start: 1.5
        next: >
          clamp(it * correction(team.blk / team.minutes, team_replay.blk / team_replay.minutes, 1.5 * strength),
          0.2, 4)
      offensive_boards:
        about: His OR, before rounding.
        start: >
          usual_OR[size_of(real)] + 3 / rebounds_contested[size_of(real)]
          * (against_league(real.orb, league.orb, real, league) - usual_offensive_boards[size_of(real)])
        next: >
          clamp(it + 8 * strength
          * (offensive_rebound_share(team, opponents) - offensive_rebound_share(team_replay, opponents_replay))
          + 0.6 * while_settling(strength) * rebounds_short(real, team, replay, team_replay), -0.5, 4.5)
      defensive_boards:
        about: His DR, before rounding.
        start: >
          usual_DR[size_of(real)] + 7 / rebounds_contested[size_of(real)]
          * (against_league(real.drb, league.drb, real, league) - usual_defensive_boards[size_of(real)])
        next: >
          clamp(it - 8 * strength
          * (offensive_rebound_share(opponents, team) - offensive_rebound_share(opponents_replay, team_replay))
          + 1.5 * while_settling(strength) * rebounds_short(real, team, replay, team_replay), 1, 9.5)
      team_defense:
        about: The team's DEF number, before rounding. Only a stopped shot can be blocked.
        start: clamp(3.8 - 0.15 * (points_a_game(opponents) - points_a_game(league)), 2, 5)
        next: >
          clamp(it - 0.2 * strength * allowed_short(opponents, league, opponents_replay, league_replay)
          + 0.3 * strength * max(0, per_48(league.blk, league) - per_48(league_replay.blk, league_replay)), 2, 5)

    carries:
      # Each rounding error goes to the next teammate, so that the team's ratings add up.
      spare_off: spare_off + (clamp(wanted_off, 1, 5) - off) * real.minutes
      spare_stops: spare_stops + (team_defense - stops) * real.minutes
      spare_twos: spare_twos + (two_chance - chance(2PT.main with 2PT.extras, two_sums)) * twos_tried
      spare_threes: spare_threes + (three_chance - chance(3PT.main with 3PT.extras, sums)) * real.fg3a * min(1, three)
      spare_three_tries: spare_three_tries + (three_faces - three) * real.fga
      spare_turnovers: spare_turnovers + (turnover_share - chance(turnover_on, reads)) * balls_handled
      spare_rare_plays: spare_rare_plays + (rare_share - chance(rare_on, reads)) * balls_handled
      spare_whistles: spare_whistles + (whistle_share - chance(foul_on, reads)) * balls_handled

    where:
      load: against_league(scoring_tries(real), scoring_tries(league), real, league)
      assists: against_league(real.ast, league.ast, real, league)
      steals: against_league(real.stl, league.stl, real, league)
      blocks: against_league(real.blk, league.blk, real, league)
      fouls: against_league(real.pf, league.pf, real, league)

      # OFF: the team's pace, more for those who shoot, and less for those who pass.
      wanted_off: team_off + eagerness
      off: clamp(round(wanted_off + carried(spare_off, real.minutes, 0.4)), 1, 5)
      sums: shot_sums(off)
      three_faces: 8 * three_tries * steadied(real.fg3a, real.fga, 0, 3) if three_point_line else 0
      three: clamp(round(three_faces + carried(spare_three_tries, real.fga)), 0, 8) if real.fg3a > 0 else 0

      # Twos: the line must allow for the shots that fouls and DEF numbers take out of it.
      twos_tried: max(1, real.fga - real.fg3a)
      foul_share: drawing_fouls * steadied(0.44 * real.fta, twos_tried + 0.44 * real.fta, 0.13, 20)
      two_share: steadied(real.fg - real.fg3, twos_tried, two_point_share(league) - 0.04, 25)
      two_sums: two_point_sums(off)
      two_chance: (two_share + twos) * (1 - foul_share) + chance(4, two_sums)
      wanted_twos: two_chance + carried(spare_twos, twos_tried, 0.03)
      two_main: main_numbers(wanted_twos, two_sums)
      foul_number: fit(foul_share, two_sums, two_main.highest + 1 to 12, 1)

      three_chance: steadied(real.fg3, real.fg3a, ratio(league.fg3, league.fg3a) - 0.05, 25) + threes
      wanted_threes: three_chance + carried(spare_threes, real.fg3a, 0.03)
      three_main: main_numbers(wanted_threes, sums)

      free_share: steadied(real.ft, real.fta, ratio(league.ft, league.fta) - 0.03, 10)
      free_main: main_numbers(free_share, outcomes(2d6))
      free_good: free_main with extra_numbers(free_share, free_main, outcomes(2d6), ())
      clutch_number: (2-12 without free_good).highest

      # BH: Pass at the bottom, then TO, RARE and OF/DF as near their chances as can be. DEF has the rest.
      reads: handling_sums(off)
      pass_top: clamp(round(passing + team_passing), 2, min(8, handling_numbers.highest - 3))
      great: (pass_top - 1 to pass_top) if assists >= 2.3 else pass_top if assists >= 1.5 else ()
      above_pass: pass_top + 1 to handling_numbers.highest
      balls_handled: scoring_tries(real) * (6 - off) / off
      turnover_share: turnovers * steadied(real.tov, scoring_tries(real) + real.tov, 0.13, 30) / 0.13
      fitted_turnover: fit(turnover_share + carried(spare_turnovers, balls_handled, 0.06), reads, above_pass, 2)
      rarest_number: worst n in above_pass by chance(n, reads)
      turnover_on: fitted_turnover if count(fitted_turnover) > 0 else rarest_number
      rare_on: >
        fit(rare_share + carried(spare_rare_plays, balls_handled, 0.1), reads,
        above_pass without turnover_on without (above_pass without turnover_on).lowest, 1)
      free_numbers: above_pass without turnover_on without rare_on
      whistle_share: whistles * (0.7 + 0.3 * fouls)
      foul_on: >
        fit(whistle_share + carried(spare_whistles, balls_handled, 0.1), reads,
        free_numbers without free_numbers.lowest, 2)

      # DEF column: 2-3, 7 and 10 are fouls on every card.
      more_fouls: fit(0.35 * fouls - 1 / 3, outcomes(2d6), 8-9, 2)
      steal_chance: 0.36 * stealing * steals
      zone: >
        steal_zone[first n in 1-5 where chance(steal_zone[n] without more_fouls, outcomes(2d6)) >= steal_chance
        otherwise 5] without more_fouls
      steal_top: clamp(round(6 * steal_chance / chance(zone, outcomes(2d6))), 0, 6)

      wanted_stops: team_defense + carried(spare_stops, real.minutes, 0.5)
      stops: clamp(round(wanted_stops + clamp(0.3 * (blocks - 1), -0.3, 0.3)), 2, 5)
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
      DEF: def_line(stops, clamp(round(1.8 * blocking * blocks - 0.2), 0, stops - 1), 6 if is_stopper else none)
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
          Pass = pass_line(start = 1, great = great) if count(great) > 0 else pass_line(plain = 1 to pass_top),
          TO = turnover_on,
          DEF = free_numbers without foul_on,
          OF_DF = of_df_line(foul_on, 1-2),
          RARE = rare_on)
      DEF_column: >
        def_column(
          Pass = (4-6, 8-9) without zone without more_fouls,
          Foul_1 = 2-3 with more_fouls,
          Foul_2 = (7, 10),
          Steal = steal_line(zone, auto = true) if steal_top == 6 else steal_line(zone, 1 to steal_top))
      stamina: min(round(minutes_a_game * 1.08 + 3), regulation_seconds / 60)
      usage: round(touches)
