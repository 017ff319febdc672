format: 1
about: >
  How a season's statistics become cards for our reconstructed base game. The dials are turned between replays
  of the season; one that reads only team figures is the same for all of a team's players.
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
      patience:
        about: Chances in 36 of a Replay. Below 0 there are none, and Shooter ratings rise instead.
        start: clamp(88.5 - 0.7 * per_48(scoring_tries(team) + (team.tov + team.pf) / 2, team), -4, 14)
        next: clamp(it - 0.7 * strength * (pace(team) - pace(team_replay)), -8, 16)
      shot_count:
        about: Shots in 36 minutes, turned until he scores his share of the team's points.
        start: min(60, 36 * steadied(real.fga, real.minutes, 0.3, 30))
        next: clamp(it * scoring_correction(real, team, replay, team_replay, 1.2 * polish), 0.5, 60)
      three_tries:
        start: min(100, 97 * steadied(real.fg3a, real.fga, 0, 1))
        next: >
          clamp(it + 100 * strength * trust(replay.fga)
          * (steadied(real.fg3a, real.fga, 0, 1) - ratio(replay.fg3a, replay.fga)), 0, 100)
      own_twos:
        about: The share of his free totals that are X, turned until he shoots as far above his team as he did.
        start: 0.55 + 2.2 * (usual_two_share(real, league) - 0.53)
        next: >
          clamp(it + 2.4 * strength * trust(replay.fga - replay.fg3a) * (usual_two_share(real, league)
          - two_point_share(team) - two_point_share(replay) + two_point_share(team_replay)), 0.05, 1.15)
      team_twos:
        about: Added to that for all of a team, until the league's scoring and the team's margin are right.
        start: -0.03
        next: >
          it + 1.3 * polish / ((team.fga - team.fg3a) / team.games)
          * points_short(team, opponents, league, team_replay, opponents_replay, league_replay)
      three_makes:
        start: 0.42 + 2.2 * (usual_three_share(real, league) - 0.36)
        next: >
          clamp(it + 2.2 * strength * trust(replay.fg3a)
          * (usual_three_share(real, league) - ratio(replay.fg3, replay.fg3a)), 0.03, 0.85)
      drawing_fouls:
        about: Chances in 36 of a foul near the basket.
        start: clamp(16 * steadied(real.fta, real.fga - real.fg3a, 0.35, 20) - 1.3, 0, 12)
        next: >
          clamp(it + 22 * strength * trust(replay.fga)
          * (steadied(real.fta, real.fga, 0.22, 15) - ratio(replay.fta, replay.fga)), 0, 16)
      assisting:
        start: min(20, 3.1 * against_league(real.ast, league.ast, real, league))
        next: clamp(it * rate_correction(real.ast, replay.ast, real, replay, strength), 0.1, 20)
      offensive_boards:
        about: His Off rating. Beyond 20, each three points are one of Crash instead.
        start: >
          clamp(5 + 55 * (offensive_rebound_share(league, league) - 0.24)
          + 5 * against_league(real.orb, league.orb, real, league), 0, 30)
        next: clamp(it + 7 * (rate_correction(real.orb, replay.orb, real, replay, strength) - 1), 0, 38)
      defensive_boards:
        start: min(20, 8 * against_league(real.drb, league.drb, real, league))
        next: >
          clamp(it + 9 * (rate_correction(real.drb / team.drb * team_replay.drb * team.games / team_replay.games,
          replay.drb, real, replay, strength) - 1) - 25 * strength
          * (offensive_rebound_share(opponents, team) - offensive_rebound_share(opponents_replay, team_replay)), 0, 20)
      blocking:
        start: min(20, 5 * against_league(real.blk, league.blk, real, league))
        next: clamp(it * rate_correction(real.blk, replay.blk, real, replay, strength), 0.1, 20)
      turnovers:
        start: clamp(0.4 * per_48(team.tov, team) - 3.2, 0.5, 9)
        next: clamp(it + 0.5 * strength * (team.tov / team.games - team_replay.tov / team_replay.games), 0.5, 9)
      own_turnovers:
        about: His part in the team's turnovers, where the usual is 1.
        start: part_played(real.tov, team.tov, real.minutes, team)
        next: >
          clamp(it * correction(part_played(real.tov, team.tov, real.minutes, team),
          part_played(replay.tov, team_replay.tov, replay.minutes, team_replay), 1.2 * strength), 0.1, 4)
      stealing:
        start: min(14, 0.65 * per_48(team.stl, team) * part_played(real.stl, team.stl, real.minutes, team))
        next: clamp(it + 5 * (rate_correction(real.stl, replay.stl, real, replay, strength) - 1), 0, 14)
      own_fouls:
        about: His part in the team's fouls, where the usual is 1.
        start: part_played(real.pf, team.pf, real.minutes, team)
        next: >
          clamp(it * correction(part_played(real.pf, team.pf, real.minutes, team),
          part_played(replay.pf, team_replay.pf, replay.minutes, team_replay), 1.4 * strength), 0.1, 4)
      fouling:
        start: clamp(0.6 * per_48(team.pf, team) - 7.3, 0, 13)
        next: clamp(it + 0.7 * strength * (team.pf / team.games - team_replay.pf / team_replay.games), 0, 13)
      team_defense_step:
        about: The team's step on the X column ladder, before rounding.
        start: 3 + 30 * (points_a_possession(opponents) - points_a_possession(league))
        next: >
          clamp(it + 0.3 * strength * allowed_short(opponents, league, opponents_replay, league_replay), -0.5, 6.5)

    where:
      size: position_size[real.position[1]]
      load: against_league(scoring_tries(real), scoring_tries(league), real, league)
      assists: against_league(real.ast, league.ast, real, league)
      steals: against_league(real.stl, league.stl, real, league)
      blocks: against_league(real.blk, league.blk, real, league)
      # From -0.45 to 0.45, so that teammates do not all round the same way.
      dither: (real.fga + real.minutes) mod 10 / 10 - 0.45

      # Where he shoots from. Those who make few twos, and draw few fouls, take more of them from outside.
      three_share: ratio(real.fg3a, real.fga)
      foul_rate: steadied(real.fta, real.fga - real.fg3a, 0.35, 20)
      star_count: clamp(round(3 + 8 * (0.5 - usual_two_share(real, league)) - 2.5 * foul_rate), 1, 4)
      stays_inside: size >= 4.5 and three_share < 0.1 and ratio(real.ft, real.fta) < 0.75

      twos: own_twos + team_twos
      replay_cells: cells(patience + dither, (7-10, 12))
      three_replays: cells(patience - dither, 7-12) if three_share >= 0.025 else ()
      and_one: 2-3 if drawing_fouls >= 8 else 3 if drawing_fouls >= 3 else 2

      # Stolen and T take the highest passing numbers.
      giveaways: clamp(round(turnovers * own_turnovers + dither), 1, 10)
      picked_off: round(0.55 * giveaways + dither)
      stolen_on: 31 - giveaways to 30 - giveaways + picked_off
      thrown_away_on: 31 - giveaways + picked_off to 30
      dazzlers: clamp(round(1.5 * assists), 0, 6)

      crashes: max(0, ceiling((offensive_boards - 20) / 3))
      steal_top: round(stealing)
      foul_top: min(17, steal_top + max(0, round(fouling * own_fouls - dither)))
      forced_on: 18 to (18 if per_48(opponents.tov - team.stl, team) >= 8.5 else 0)
      outside_step: team_defense_step - 0.6 * clamp(steals - 1, -1, 1) + dither / 2
      inside_step: team_defense_step - 0.5 * clamp(blocks - 1, -1, 1.5) + dither / 2

    fields:
      name: real.name
      position: real.position
      games: real.games
      starts: real.starts
      minutes: round(ratio(real.minutes, real.games), 1)
      leeway: round(extra_minutes)
      Shooter: clamp(floor((load - 0.55) * 4 - 0.4 * min(0, patience)), 0, 4)
      Spots: shooting_spots(stars = 0 if stays_inside else star_count, inside = size >= 3.5)
      three_rating: three_point_rating(real.fg3a, real.fga, count(three_replays) > 0)
      Outside: >
        jump_shot_column(twos - 0.1, replay_cells,
        2-3 if drawing_fouls >= 12 else 2 if drawing_fouls >= 6 else ())
      Penetration: close_shot_column(twos, replay_cells, drawing_fouls, and_one, 11)
      Inside: close_shot_column(twos + 0.04, replay_cells, drawing_fouls + 0.5, and_one, 11)
      Fastbreak: close_shot_column(twos + 0.15, (), drawing_fouls + 0.25, and_one, ())
      Three: jump_shot_column(three_makes, three_replays, 2 if real.fg3a > 0 and drawing_fouls >= 2 else ())
      FT: 1 to round(20 * steadied(real.ft, real.fta, ratio(league.ft, league.fta) - 0.03, 10))
      Passing: >
        passing_column(Dazzler = 1 to dazzlers, Open = dazzlers + 1 to 2 * dazzlers + 2, Stolen = stolen_on,
        T = thrown_away_on)
      FB_passing: >
        passing_column(Dazzler = 1 to dazzlers + 3, FB = dazzlers + 4 to min(21, 30 - giveaways), Stolen = stolen_on,
        T = thrown_away_on)
      Assist: round(assisting)
      Turnovers: min(20, round(3.2 * own_turnovers))
      Help_fouls: min(8, round(2.3 * own_fouls + dither / 2))
      Defense: defense_column(Steal = 1 to steal_top, F1 = steal_top + 1 to foul_top, T = forced_on, Open = 19-20)
      X_columns: >
        x_columns(
          x_column_ladder[clamp(round(outside_step - 0.25), 0, 6)],
          x_column_ladder[clamp(round((outside_step + inside_step) / 2), 0, 6)],
          x_column_ladder[clamp(round(inside_step + 0.25), 0, 6)],
          x_column_ladder[clamp(round(team_defense_step + 0.5 - dither), 0, 6)])
      Block: round(blocking)
      Rebound: rebound_ratings(round(offensive_boards - 3 * crashes), round(defensive_boards), crashes)
      shots: round(shot_count, 1)
      threes: round(three_tries)
