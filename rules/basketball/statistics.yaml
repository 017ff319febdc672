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
  possessions:
    given: {line: season_line}
    is: scoring_tries(line) - line.orb + line.tov
  possessions_per_48:
    given: {line: season_line}
    is: possessions(line) / line.minutes * 240
  points_a_game:
    given: {line: season_line}
    is: line.pts / line.games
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
