format: 1
about: How a season's statistics become a team's card.
source: ours

recipes:
  team:
    makes: team_card
    given: {team: season_line, opponents: season_line, league: season_line}
    replayed: {team_replay: season_line, league_replay: season_line, polish: number}
    options:
      college: needs_shorter_game(league) and league.name != 'WNBA'
      wnba: needs_shorter_game(league) and league.name == 'WNBA'
      no-threes: league.fg3a == 0
    dials:
      running:
        about: A fastbreak shot uses no card. A fast team runs more, and has fewer Replays on its cards.
        start: 40
        next: clamp(it + 4 * polish * (pace(team) - pace(team_replay)), 20, 100)
      court:
        start: home_margin(league)
        next: next_home_edge(it, league, league_replay, polish, part_by_wins = 0.8)
      closeness:
        start: 0
        next: next_swing_bonus(it, league, league_replay, polish)
    fields:
      id: team.id
      name: team.name
      season: team.season
      games: team.games
      stays: team.stays
      season_margin: carded_margin(team, opponents)
      league_scoring: carded_league_scoring(league)
      home_edge: round(court, 1)
      swing_bonus: round(closeness)
      league_fga: round(league.fga / league.games, 2)
      breaks: round(running)
