format: 1
about: >
  How a season's statistics become team sheets. The percentages are the real ones, and each box is how many a
  game the team was better than the league. The dials are turned between replays of the season, to make up for
  an Action Chart that is the same for every league.
source: ours

values:
  percent_line_for:
    about: A team's own share, and how far its opponents' was from the league's.
    given: {own: number, allowed: number, usual: number}
    is: percent_line(round(100 * own), round(100 * (allowed - usual)))
  above_league:
    about: How many more of something a game than the league would have had in this team's possessions.
    given: {own: number, all: number, team: season_line, league: season_line}
    is: (own - all * possessions(team) / possessions(league)) / team.games

recipes:
  team:
    makes: team_card
    given: {team: season_line, opponents: season_line, league: season_line, real_opponents: season_line}
    replayed: {team_replay: season_line, opponents_replay: season_line, league_replay: season_line, polish: number}
    options:
      college: needs_shorter_game(league) and league.name != 'WNBA'
      wnba: needs_shorter_game(league) and league.name == 'WNBA'
      no-threes: league.fg3a == 0

    dials:
      pace:
        about: It starts near the real possessions a game, and is turned until the team's games have their real points.
        start: 0.97 * possessions(team) / team.minutes * 5 * regulation_seconds / 60
        next: >
          it * correction(
            points_a_game(team) + points_a_game(opponents),
            points_a_game(team_replay) + points_a_game(opponents_replay), polish)
      coaching:
        about: Coaching points stand for all that the rest of the sheet misses. They are turned to the real margin.
        start: 10 - margin_a_game(team, opponents) / 6
        next: >
          clamp(it + 1.2 * polish * (margin_a_game(team, opponents) - margin_a_game(team_replay, opponents_replay)),
          0, 40)
      crowd:
        about: The home edge, which is turned until the league's home teams have their real record.
        start: home_margin(league)
        next: next_home_edge(it, league, league_replay, polish)
      closeness:
        start: 0
        next: next_swing_bonus(it, league, league_replay, polish)

    where:
      usual_three: ratio(league.fg3, league.fg3a)
      usual_boards: offensive_rebound_share(league, league)
      # Some seasons did not split the opponents' rebounds, and then the league's rate stands in.
      has_boards: opponents.orb > 0
      own_boards: ratio(team.orb, team.orb + (opponents.drb if has_boards else league.drb * team.games / league.games))
      allowed_boards: offensive_rebound_share(opponents, team) if has_boards else usual_boards

    fields:
      id: team.id
      name: team.name
      season: team.season
      games: team.games
      season_margin: carded_margin(team, opponents)
      home_edge: round(crowd, 1)
      swing_bonus: round(closeness)
      league_scoring: carded_league_scoring(league)
      shoots_two: round(100 * (1 - ratio(team.fg3a, team.fga)))
      FT: round(100 * ratio(team.ft, team.fta))
      OPG: round(points_a_game(team), 1)
      DPG: round(points_a_game(real_opponents), 1)
      possession_rating: clamp(round(pace), 40, 140)
      off_reb: percent_line_for(own_boards, allowed_boards, usual_boards)
      2PT: percent_line_for(two_point_share(team), two_point_share(opponents), two_point_share(league))
      3PT: >
        percent_line_for(ratio(team.fg3, team.fg3a), ratio(opponents.fg3, opponents.fg3a, usual_three), usual_three)
      # The wildcards stand for shots taken. They count half, since turnovers and rebounds tell part of that already.
      any_offensive: round(above_league(scoring_tries(team), scoring_tries(league), team, league) / 2)
      from_turnover: round(-above_league(team.tov - opponents.stl, league.tov - league.stl, team, league))
      from_steal: round(-above_league(opponents.stl, league.stl, team, league))
      from_block: round(-above_league(opponents.blk, league.blk, team, league))
      to_foul: round(above_league(opponents.pf, league.pf, team, league))
      coaching_points: max(0, round(coaching))
      to_turnover: round(above_league(opponents.tov - team.stl, league.tov - league.stl, team, league))
      to_steal: round(above_league(team.stl, league.stl, team, league))
      to_block: round(above_league(team.blk, league.blk, team, league))
      from_foul: round(-above_league(team.pf, league.pf, team, league))
      any_defensive: round(-above_league(scoring_tries(opponents), scoring_tries(league), team, league) / 2)
