format: 1
about: How a season's statistics become a team's card.
source: ours

recipes:
  team:
    makes: team_card
    given: {team: season_line, opponents: season_line, league: season_line}
    replayed:
      team_replay: season_line
      opponents_replay: season_line
      league_replay: season_line
      strength: number
      polish: number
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
      home_court:
        about: Turned until home teams win as often as they did. The first rounds are too short to judge it by.
        start: home_margin(league)
        next: next_home_edge(it, league, league_replay, 0.7 * polish if polish < 0.9 else 0, part_by_wins = 1)
      closeness:
        start: 0
        next: next_swing_bonus(it, league, league_replay, polish)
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
      season_margin: carded_margin(team, opponents)
      home_edge: round(home_court, 1)
      swing_bonus: round(closeness)
      league_scoring: carded_league_scoring(league)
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
