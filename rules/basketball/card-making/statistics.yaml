format: 1
about: Real statistics as a card recipe sees them, and sums that every recipe needs.
source: ours

layouts:
  season_line:
    about: Season totals for a player, a team, a team's opponents or the league. What was not kept is 0.
    fields:
      name: text
      id: text
      season: text
      position: list of listed_position
      inches: number
      games: number
      starts: number
      minutes: number
      pts: number
      fg: number
      fga: number
      fg3: number
      fg3a: number
      ft: number
      fta: number
      orb: number
      drb: number
      ast: number
      stl: number
      blk: number
      tov: number
      pf: number
      stays: {type: list of team_stay, default: ""}
      home_games: {type: number, default: 0, about: For the league alone. Games with a known score and a home team.}
      home_wins: {type: number, default: 0}
      home_lead: {type: number, default: 0, about: By how many points in all the home teams outscored their visitors.}
      squared_margins: {type: number, default: 0, about: "The margins of those games, each multiplied by itself."}

values:
  ratio:
    about: A division that gives `usual` when there is nothing to divide by.
    given: {part: number, whole: number, usual: number = 0}
    is: part / whole if whole > 0 else usual
  steadied:
    about: A rate, pulled toward the usual one as if `weight` more tries had gone that way.
    given: {part: number, whole: number, usual: number, weight: number}
    is: (part + usual * weight) / (whole + weight)
  scoring_tries:
    about: Shots, and trips to the line.
    given: {line: season_line}
    is: line.fga + 0.44 * line.fta
  plays_used:
    about: The plays that ended with this player or team, in a shot, a trip to the line or a turnover.
    given: {line: season_line}
    is: scoring_tries(line) + line.tov
  possessions:
    given: {line: season_line}
    is: scoring_tries(line) - line.orb + line.tov
  possessions_per_48:
    given: {line: season_line}
    is: per_48(possessions(line), line)
  points_a_game:
    given: {line: season_line}
    is: line.pts / line.games
  margin_a_game:
    given: {line: season_line, against: season_line}
    is: points_a_game(line) - points_a_game(against)
  carded_margin:
    about: A team's `season_margin`.
    given: {team: season_line, opponents: season_line}
    is: clamp(round(margin_a_game(team, opponents), 1), -99, 99)
  carded_league_scoring:
    about: A team's `league_scoring`.
    given: {league: season_line}
    is: clamp(round(100 * ratio(league.pts, possessions(league)), 1), 0, 300)
  per_48:
    about: A team's figure for every 48 minutes of play.
    given: {figure: number, team: season_line}
    is: figure / team.minutes * 240
  tries_per_48:
    about: The mean of a team's and its opponents', since they share the clock.
    given: {team: season_line, opponents: season_line}
    is: per_48(scoring_tries(team) + scoring_tries(opponents), team) / 2
  points_a_possession:
    given: {line: season_line}
    is: line.pts / possessions(line)
  against_league:
    about: A player's rate a minute as a multiple of the league's, steadied for those who played little.
    given: {own: number, all: number, real: season_line, league: season_line}
    is: steadied(ratio(own, ratio(all, league.minutes)), real.minutes, 0.9, 80) if all > 0 else 1
  two_point_share:
    about: The share of twos that were made.
    given: {line: season_line}
    is: ratio(line.fg - line.fg3, line.fga - line.fg3a, 0.45)
  offensive_rebound_share:
    given: {line: season_line, against: season_line}
    is: ratio(line.orb, line.orb + against.drb, 0.3)
  correction:
    about: What to multiply a dial by, to move a replayed figure toward the real one.
    given: {real: number, replayed: number, strength: number}
    is: power(clamp(ratio(real, replayed, 2), 0.5, 2), strength) if real > 0 else 1
  trust:
    about: How far to believe a rate from this many tries.
    given: {tries: number}
    is: tries / (tries + 80)
  carried:
    about: A player's part of his teammates' rounding errors, which never moves him more than `most`.
    given: {spare: number, weight: number, most: number = 0.45}
    is: clamp(spare / max(1, weight), -most, most)
  part_played:
    about: A player's part in a figure of his team's, for his minutes. The usual is 1.
    given: {own: number, whole: number, minutes: number, team: season_line}
    is: steadied(ratio(own, whole) * team.minutes, minutes, 1, 0.002 * team.minutes)
  minutes_due:
    about: What a player's replayed minutes would have been at his real minutes a game, give or take a tenth.
    given: {real: season_line, replay: season_line}
    is: clamp(ratio(real.minutes, real.games) * replay.games, 0.9 * replay.minutes, 1.1 * replay.minutes)
  next_leeway:
    about: A player's leeway, moved toward giving him his real part of his team's minutes.
    given:
      leeway: number
      real: season_line
      team: season_line
      replay: season_line
      team_replay: season_line
      strength: number
    where:
      usual: ratio(real.minutes, real.games)
      short: ratio(real.minutes - replay.minutes * team.minutes / team_replay.minutes, real.games)
    is: clamp(leeway + 1.1 * strength * short * replay.games / (replay.games + 15), -0.2 * usual, 0.15 * usual)
  scoring_correction:
    about: What to multiply a dial by, so that a player scores his real share of his team's points.
    given: {real: season_line, team: season_line, replay: season_line, team_replay: season_line, strength: number}
    is: >
      correction(part_played(real.pts, team.pts, real.minutes, team),
      part_played(replay.pts, team_replay.pts, minutes_due(real, replay), team_replay), strength)
  needs_shorter_game:
    about: Whether a league played 40 minutes, under rules that are set for longer.
    given: {league: season_line}
    is: league.minutes / league.games < 5 * 43 and regulation_seconds > 43 * 60
  points_short:
    about: >
      How many more points a game a team should score. Its margin counts for most, and then what the whole league
      is short by, so that this also makes up for a defense that is a little off.
    given:
      team: season_line
      opponents: season_line
      league: season_line
      team_replay: season_line
      opponents_replay: season_line
      league_replay: season_line
    is: >
      points_a_game(team) - points_a_game(team_replay)
      - 0.9 * allowed_short(opponents, league, opponents_replay, league_replay)
  rebounds_short:
    about: How far a player's part in his team's rebounds is under the real one, where the usual part is 1.
    given: {real: season_line, team: season_line, replay: season_line, team_replay: season_line}
    is: >
      part_played(real.orb + real.drb, team.orb + team.drb, real.minutes, team)
      - part_played(replay.orb + replay.drb, team_replay.orb + team_replay.drb, replay.minutes, team_replay)
  allowed_short:
    about: How many more points a game a team should allow, beside the rest of its league.
    given: {opponents: season_line, league: season_line, opponents_replay: season_line, league_replay: season_line}
    is: points_a_game(opponents) - points_a_game(league) - points_a_game(opponents_replay) + points_a_game(league_replay)

  usual_home_wins: 0.6
  games_to_trust_home_edge:
    about: A league's home record is pulled toward the usual one, as if by this many more games.
    is: 20
  home_margin:
    about: By how much a league's home teams won an average game. Without a schedule's scores it is the usual edge.
    given: {league: season_line}
    is: clamp(steadied(league.home_lead, league.home_games, usual_home_edge, games_to_trust_home_edge), -10, 15)
  home_win_share:
    given: {league: season_line}
    is: steadied(league.home_wins, league.home_games, usual_home_wins, games_to_trust_home_edge)
  home_wins_a_point:
    about: How much of its games a home team gains with each point of edge.
    is: 0.028
  home_points_short:
    about: >
      How many more points the home court should be worth. The real wins count for `part_by_wins`, and the margin
      for the rest.
    given: {league: season_line, league_replay: season_line, part_by_wins: number = 0.5}
    where:
      by_margin: home_margin(league) - home_margin(league_replay)
      by_wins: (home_win_share(league) - home_win_share(league_replay)) / home_wins_a_point
    is: (1 - part_by_wins) * by_margin + part_by_wins * by_wins
  next_home_edge:
    about: A card's `home_edge`, moved toward giving the league's home teams their real record.
    given: {edge: number, league: season_line, league_replay: season_line, polish: number, part_by_wins: number = 0.5}
    is: clamp(edge + polish * home_points_short(league, league_replay, part_by_wins), -10, 15)

  spread_of_margins:
    about: The standard deviation of a game's margin.
    given: {league: season_line}
    where:
      average: ratio(league.home_lead, league.home_games)
    is: power(max(0, ratio(league.squared_margins, league.home_games) - average * average), 0.5)
  swing_bonus_for_a_point:
    about: How much more `swing_bonus` takes a point off that spread.
    is: 4
  next_swing_bonus:
    about: >
      A card's `swing_bonus`, moved toward making games as close as the league's were. It waits until the teams are
      near their real strength, and stays at 0 without a schedule's scores.
    given: {bonus: number, league: season_line, league_replay: season_line, polish: number}
    where:
      too_wide: spread_of_margins(league_replay) - spread_of_margins(league)
      step: swing_bonus_for_a_point * polish * too_wide * trust(league.home_games)
    is: clamp(bonus + step, -16 * trust(league.home_games), 8 * trust(league.home_games)) if polish < 0.9 else bonus
