format: 1
about: >
  How a season's statistics become cards. A play reads only one of the two cards, so each section stands further from
  the league's than the player really did. The dials are turned between replays of the season; one that reads only
  team figures is the same for all of a team's players.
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
          replay.fg * team_replay.fga / team_replay.fg, replay.fga, 0.7 * polish) - 1
          + 0.15 * (scoring_correction(real, team, replay, team_replay, polish) - 1), -0.35, 0.35)
      team_making:
        start: -0.03
        next: >
          it + 0.9 * polish / (team.fga / team.games) * (points_a_game(team) - points_a_game(team_replay)
          + 0.3 * margin_short(team, opponents, team_replay, opponents_replay))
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
          clamp(it + 8 * (nudge(real.tov, real.minutes, replay.tov, replay.minutes, strength) - 1)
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
          it + 1.15 * polish / (team.fga / team.games) * (allowed_short(opponents, league, opponents_replay, league_replay)
          - 0.3 * margin_short(team, opponents, team_replay, opponents_replay))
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
