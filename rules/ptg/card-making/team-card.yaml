format: 1
about: How a season's statistics become a team's card.
source: ours

values:
  usual_offensive_rebound_share: 0.3
  possessions_at_the_usual_rebounding:
    given: {line: season_line}
    is: plays_used(line) - usual_offensive_rebound_share * (line.orb + line.drb)

modifiers:
  scoring_at_the_usual_rebounding:
    about: >
      An era's rebounding is as much in its DR as in its OR, so teams of two eras already rebound alike when they meet.
      To level the difference as well would favor the era with fewer offensive rebounds.
    changes: carded_league_scoring
    to: clamp(round(100 * ratio(league.pts, possessions_at_the_usual_rebounding(league)), 1), 0, 300)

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
      running:
        about: Once OFF is settled, fast breaks set the pace.
        start: usual_breaks(team)
        next: >
          clamp(it + 4 * (polish - while_settling(strength))
          * (tries_per_48(team, opponents) - tries_per_48(team_replay, opponents_replay)), 0, 100)
      home_court:
        about: Turned until home teams win as often as they did.
        start: home_margin(league)
        next: next_home_edge(it, league, league_replay, 0.45 * (polish - while_settling(strength)), part_by_wins = 1)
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
      home_edge: round(home_court, 1)
      swing_bonus: round(closeness)
      league_scoring: carded_league_scoring(league)
      breaks: round(running)
