format: 1
about: >
  How a season's statistics become cards. Ranges are fitted to the sums that each player's OFF allows.
  The dials are turned between replays of the season; one that reads only team figures is the same for
  all of a team's players.
source: ours

values:
  shot_sums:
    about: The equally likely sums when a player with this OFF shoots.
    given: {off: number}
    is: (d.red + d.blue for d in outcomes(pair) where d.blue <= off)
  handling_sums:
    about: The same, for when he does not.
    given: {off: number}
    is: (d.red + d.blue for d in outcomes(pair) where d.blue > off)
  handling_numbers: 2-12

  extra_numbers:
    about: Up to two numbers after the comma, to bring a range as near as can be to a chance.
    given: {wanted: number, main: range, sums: list of number, taken: range}
    is: fit(wanted - chance(main, sums), sums, (main.highest + 2 to 12) without taken, 2)
  main_numbers:
    given: {wanted: number, sums: list of number}
    is: fit_run(wanted + 0.5 / count(sums), sums, 2-12) with 2
  allowed_above:
    about: Points allowed a game, less the league's.
    given: {opponents: season_line, all: season_line}
    is: points_a_game(opponents) - points_a_game(all)

charts:
  usual_offensive_boards:
    about: By size, a typical player's offensive rebounds as a multiple of the league's rate.
    over: 1-5
    rows: {1: 0.4, 2: 0.45, 3: 0.75, 4: 1.45, 5: 2.1}
  usual_defensive_boards:
    over: 1-5
    rows: {1: 0.68, 2: 0.72, 3: 0.93, 4: 1.25, 5: 1.5}
  rebounds_contested:
    about: By size, how many rebounds in eight the rebound chart sends his way.
    over: 1-5
    rows: {1: 1, 2: 1, 3: 1, 4: 2, 5: 3}
  usual_OR:
    over: 1-5
    rows: {1: 0.5, 2: 0.5, 3: 0.9, 4: 1.6, 5: 2.1}
  usual_DR:
    over: 1-5
    rows: {1: 7.3, 2: 7.3, 3: 7.4, 4: 7.5, 5: 7.6}
  steal_zone:
    about: The numbers given to Steal?, from the fewest to the most.
    over: 1-5
    rows:
      1: 11-12
      2: 9, 11-12
      3: 8-9, 11-12
      4: 6, 8-9, 11-12
      5: 5-6, 8-9, 11-12

recipes:
  team:
    makes: team_card
    given: {team: season_line}
    replayed: {team_replay: season_line, strength: number}
    dials:
      running:
        about: Fast breaks take no time, so they set the pace.
        start: 20
        next: clamp(it + 5 * strength * (possessions_per_48(team) - possessions_per_48(team_replay)), 0, 100)
    fields:
      id: team.id
      name: team.name
      season: team.season
      games: team.games
      breaks: round(running)

  player:
    makes: player_card
    given:
      real: season_line
      team: season_line
      opponents: season_line
      league: season_line
    replayed:
      replay: season_line
      team_replay: season_line
      opponents_replay: season_line
      league_replay: season_line
      strength: number

    dials:
      touches:
        about: His usage rating, turned until he takes his share of the team's shots.
        start: 20 * power(against_league(scoring_tries(real), scoring_tries(league), real, league), 1.5)
        next: >
          clamp(it * correction(
            steadied(scoring_tries(real) / scoring_tries(team) * team.minutes, real.minutes, 1, 30),
            steadied(scoring_tries(replay) / scoring_tries(team_replay) * team_replay.minutes, replay.minutes, 1, 30),
            1.2 * strength), 1, 99)
      passing:
        about: The top of his Pass range.
        start: 2.5 + 2.5 * against_league(real.ast, league.ast, real, league)
        next: >
          clamp(it + 3 * strength * (correction(
            steadied(real.ast, real.minutes, 0.09, 60), steadied(replay.ast, replay.minutes, 0.09, 60), 1) - 1),
            1.5, 10)
      team_passing:
        start: 0
        next: >
          clamp(it + 4 * strength * (correction(team.ast / team.fg, team_replay.ast / team_replay.fg, 1) - 1),
          -2, 2)
      twos:
        about: >
          Added to the chance of every two. It makes up for put-backs and breaks, which are poorer shots on
          their fresh sums, and for whatever of the team's strength its DEF numbers cannot carry.
        start: 0.03
        next: >
          it + 0.009 * strength * (points_a_game(team) - points_a_game(team_replay)
          - 0.6 * (allowed_above(opponents, league) - allowed_above(opponents_replay, league_replay)))
      threes:
        start: 0
        next: >
          it + strength * (ratio(team.fg3, team.fg3a) - ratio(team_replay.fg3, team_replay.fg3a)) * min(1,
          team.fg3a / 500)
      three_tries:
        start: 1.2
        next: it * correction(team.fg3a / team.fga, team_replay.fg3a / team_replay.fga, strength)
      drawing_fouls:
        start: 0.5
        next: clamp(it * correction(team.fta / team.fga, team_replay.fta / team_replay.fga, 2 * strength), 0.05, 3)
      turnovers:
        start: 1
        next: clamp(it * correction(team.tov / team.fga, team_replay.tov / team_replay.fga, 2 * strength), 0.1, 4)
      stealing:
        start: 1
        next: clamp(it * correction(team.stl / team.minutes, team_replay.stl / team_replay.minutes, strength), 0.2, 3)
      fouling:
        start: 1
        next: >
          clamp(it * correction(team.pf / team.minutes, team_replay.pf / team_replay.minutes, 1.5 * strength),
          0.2, 3)
      whistles:
        about: How much room OF/DF has on the BH column.
        start: 1
        next: >
          clamp(it * correction(league.pf / league.minutes, league_replay.pf / league_replay.minutes, 3 *
          strength), 0.1, 3)
      blocking:
        start: 1
        next: >
          clamp(it * correction(team.blk / team.minutes, team_replay.blk / team_replay.minutes, 1.5 * strength),
          0.2, 4)
      offensive_boards:
        start: 0
        next: >
          it + 4 * strength
          * (offensive_rebound_share(team, opponents) - offensive_rebound_share(team_replay, opponents_replay))
      defensive_boards:
        start: 0
        next: >
          it - 4 * strength
          * (offensive_rebound_share(opponents, team) - offensive_rebound_share(opponents_replay, team_replay))
      team_defense:
        about: The team's DEF number, before rounding. Above 5 it would fall on sums that miss anyway.
        start: clamp(3.8 - 0.15 * allowed_above(opponents, league), 2, 5)
        next: >
          clamp(it - 0.2 * strength
          * (allowed_above(opponents, league) - allowed_above(opponents_replay, league_replay)), 2, 5)

    carries:
      # Each rounding error goes to the next teammate, so that the team's ratings add up.
      spare_off: (wanted_off - off) * real.minutes
      spare_stops: spare_stops + (team_defense - stops) * real.minutes
      spare_twos: (wanted_twos - chance(2PT.main with 2PT.extras, sums)) * twos_tried
      spare_threes: (wanted_threes - chance(3PT.main with 3PT.extras, sums)) * real.fg3a if three > 0 else spare_threes

    where:
      size: round(position_size[real.position[1]])
      load: against_league(scoring_tries(real), scoring_tries(league), real, league)
      assists: against_league(real.ast, league.ast, real, league)
      steals: against_league(real.stl, league.stl, real, league)
      blocks: against_league(real.blk, league.blk, real, league)
      fouls: against_league(real.pf, league.pf, real, league)

      # OFF: the team's pace, more for those who shoot, and less for those who pass.
      team_off: 2.85 + (possessions_per_48(team) - 88) / 13
      wanted_off: >
        team_off + 1.4 * (load - 1) - 0.3 * (assists - 1) + clamp(spare_off / max(1, real.minutes), -0.3, 0.3)
      off: clamp(round(wanted_off), 2, 5)
      sums: shot_sums(off)
      three: clamp(round(8 * three_tries * steadied(real.fg3a, real.fga, 0, 3)), 0, 8) if three_point_line else 0

      # Twos: the line must allow for the shots that fouls and DEF numbers take out of it.
      twos_tried: max(1, real.fga - real.fg3a)
      foul_share: drawing_fouls * steadied(0.44 * real.fta, twos_tried + 0.44 * real.fta, 0.13, 20)
      two_share: steadied(real.fg - real.fg3, twos_tried, two_point_share(league) - 0.04, 25)
      wanted_twos: >
        (two_share + twos) * (1 - foul_share) + chance(4, sums) + clamp(spare_twos / twos_tried, -0.02, 0.02)
      two_main: main_numbers(wanted_twos, sums)
      foul_number: fit(foul_share, sums, two_main.highest + 1 to 12, 1)

      three_share: steadied(real.fg3, real.fg3a, ratio(league.fg3, league.fg3a) - 0.05, 25)
      wanted_threes: three_share + threes + clamp(spare_threes / max(1, real.fg3a), -0.02, 0.02)
      three_main: main_numbers(wanted_threes, sums)

      free_share: steadied(real.ft, real.fta, ratio(league.ft, league.fta) - 0.03, 10)
      free_main: main_numbers(free_share, outcomes(2d6))
      free_good: free_main with extra_numbers(free_share, free_main, outcomes(2d6), ())
      clutch_number: (2-12 without free_good).highest

      # BH: Pass at the bottom, then TO and OF/DF as near their chances as can be. DEF has the rest.
      reads: handling_sums(off)
      pass_top: clamp(round(passing + team_passing), 2, min(8, handling_numbers.highest - 3))
      great: (pass_top - 1 to pass_top) if assists >= 2.3 else pass_top if assists >= 1.5 else ()
      above_pass: pass_top + 1 to handling_numbers.highest
      turnover_share: steadied(real.tov, scoring_tries(real) + real.tov, 0.13, 30) / 0.13
      fitted_turnover: fit(turnovers * turnover_share * 0.01 * off * 6 / (6 - off), reads, above_pass, 2)
      rarest_number: worst n in above_pass by chance(n, reads)
      turnover_on: fitted_turnover if count(fitted_turnover) > 0 else rarest_number
      rare_on: handling_numbers.highest without turnover_on
      free_numbers: above_pass without turnover_on without rare_on
      foul_on: fit(whistles * (0.08 + 0.04 * fouls), reads, free_numbers without free_numbers.highest, 2)

      # DEF column: 2-3, 7 and 10 are fouls on every card.
      more_fouls: fit(0.4 * fouling * fouls - 1 / 3, outcomes(2d6), 8-9, 2)
      steal_chance: 0.36 * stealing * steals
      zone: >
        steal_zone[first n in 1-5 where chance(steal_zone[n] without more_fouls, outcomes(2d6)) >= steal_chance
        otherwise 5] without more_fouls
      steal_top: clamp(round(6 * steal_chance / chance(zone, outcomes(2d6))), 0, 6)

      wanted_stops: team_defense + clamp(spare_stops / max(1, real.minutes), -0.5, 0.5)
      stops: clamp(round(wanted_stops + clamp(0.3 * (blocks - 1), -0.3, 0.3)), 2, 5)
      is_stopper: blocks + steals >= 3.2 and real.minutes >= 0.1 * team.minutes and team_defense >= 4
      offensive_edge: against_league(real.orb, league.orb, real, league) - usual_offensive_boards[size]
      defensive_edge: against_league(real.drb, league.drb, real, league) - usual_defensive_boards[size]
      minutes_a_game: ratio(real.minutes, real.games)

    fields:
      name: real.name
      position: real.position
      games: real.games
      starts: real.starts
      minutes: round(minutes_a_game, 1)
      OFF: off_line(off, three)
      DEF: def_line(stops, clamp(round(1.8 * blocking * blocks - 0.2), 0, stops - 1), 6 if is_stopper else none)
      2PT: >
        two_line(two_main, extra_numbers(wanted_twos, two_main, sums, foul_number),
        foul_number.highest if count(foul_number) > 0 else none)
      3PT: >
        three_line(three_main, extra_numbers(wanted_threes, three_main, sums, ())) if three > 0
        else three_line(())
      FT: >
        free_throw_line(free_good, clutch_number if free_share >= 0.82 and load >= 1.15 and clutch_number > 0
        else none)
      OR: clamp(round(usual_OR[size] + offensive_boards + 3 * offensive_edge / rebounds_contested[size]), 0, 4)
      DR: clamp(round(usual_DR[size] + defensive_boards + 7 * defensive_edge / rebounds_contested[size]), 1, 9)
      BH: >
        bh_column(
          Pass = pass_line(start = 1, great = great) if count(great) > 0 else pass_line(plain = 1 to pass_top),
          TO = turnover_on,
          DEF = free_numbers without foul_on,
          OF_DF = either_foul_line(foul_on, 1-2),
          RARE = rare_on)
      DEF_column: >
        def_column(
          Pass = (4-6, 8-9) without zone without more_fouls,
          Foul_1 = 2-3 with more_fouls,
          Foul_2 = (7, 10),
          Steal = steal_line(zone, auto = true) if steal_top == 6 else steal_line(zone, 1 to steal_top))
      stamina: min(round(minutes_a_game * 1.08 + 3), regulation_seconds / 60)
      usage: round(touches)
