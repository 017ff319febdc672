format: 1
id: season-cards
title: The part of a recipe that every game with player cards shares
about: A game uses it, and adds a formula for each of its own ratings with `set`.
source: ours
kit: true
uses: [basketball]

values:
  percent_on_floor:
    about: >
      Of every 100 of the team's `chances` that came while a player was on the floor, how many he took. One who
      played little is pulled toward nothing, as if he had let one more game's chances go by.
    given: {own: number, chances: number, real: season_line, team: season_line}
    where:
      time_on_floor: 5 * real.minutes / team.minutes
    is: 100 * ratio(own, chances * (time_on_floor + 1 / team.games))
  shooting_percent:
    about: Shots made in 100. One who took few is pulled toward the `usual` share, as if by 20 more.
    given: {made: number, tried: number, usual: number}
    is: 100 * steadied(made, tried, usual, weight = 20)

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
    fields:
      id: team.id
      name: team.name
      season: team.season
      games: team.games
      stays: team.stays
      league_scoring: carded_league_scoring(league)
      season_margin: carded_margin(team, opponents)
      home_edge: round(home_margin(league), 1)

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
    fields:
      name: real.name
      position: real.position
      games: real.games
      starts: real.starts
      minutes: round(ratio(real.minutes, real.games), 1)
      leeway: round(extra_minutes)
