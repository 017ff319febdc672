format: 1
about: >
  What a player should do with his throws, and what a card will do with them. Every figure is for 48 minutes on the
  floor. A "read" is a throw without a shot, on which his BH column is read.
source: ours

charts:
  first_throw_baskets:
    about: By size, the baskets on which the red die names him for the assist.
    over: 1-5
    rows: {1: 6.5, 2: 4.5, 3: 3.5, 4: 2.8, 5: 1.5}

values:
  # The Possession Chart names everyone on an eighth of the throws, and the coach has three eighths to give out.
  fewest_throws: 17
  most_throws:
    about: A 6 is for guards only.
    given: {real: season_line}
    is: 56 if size_of(real) <= 2 else 46

  # What one read is worth, against ordinary cards.
  assists_a_pass: 0.2
  assists_a_great_pass: 0.65
  assists_a_break: 0.35
  turnovers_a_def: 0.3
  free_throws_a_def: 0.5
  free_throws_a_foul: 1.5
  other_threes:
    about: What a shooter gets from our charts, and from forcing the three late in a game.
    is: 0.3
  rare_reads:
    about: An ordinary player's reads of RARE. The home team's edge and `real-leads` are on those boards.
    is: 0.95

  rate_48:
    given: {own: number, all: number, line: season_line, league: season_line}
    is: against_league(own, all, line, league) * 48 * all / league.minutes
  rate_short:
    about: How far a player's replayed rate is under his real one, where the league's rate is 1.
    given: {own: number, replayed: number, all: number, real: season_line, replay: season_line, league: season_line}
    is: >
      (against_league(own, all, real, league) - against_league(replayed, all, replay, league))
      * trust(replay.minutes / 1.5)

  shots_due:
    about: The throws on which he should shoot. Breaks, great passes and put-backs give him the rest of his shots.
    given: {real: season_line, team: season_line, league: season_line}
    is: >
      max(2, rate_48(real.fga + 0.2 * real.fta, league.fga + 0.2 * league.fta, real, league)
      - 0.7 * rate_48(real.orb, league.orb, real, league) - 1 - usual_breaks(team) / 25)
  defs_due:
    about: >
      The reads that should be DEF, which give turnovers and free throws. They also give his man steals and fouls, so
      guards have more where steals are common, and fewer where that would only make clean guards foul.
    given: {real: season_line, league: season_line}
    where:
      tilt: 0.075 * clamp(per_48(league.stl, league) - 7.8, -0.6, 1)
    is: >
      (0.905 + (tilt if size_of(real) <= 2 else -tilt)) * 48 * league.stl / league.minutes / turnovers_a_def
      * (0.6 * against_league(real.tov, league.tov, real, league) + 0.4 * against_league(real.fta, league.fta, real, league))
  passes_due:
    about: First throws give most assists, so only the best passers need many.
    given: {real: season_line, league: season_line}
    where:
      assists: rate_48(real.ast, league.ast, real, league)
    is: max(0.3 * assists, 2.2 * (assists - 0.8 * first_throw_baskets[size_of(real)] - 1))
  risks_due:
    about: The reads that should be TO or DEF, for this many turnovers.
    given: {turnovers: number, defs: number}
    is: min(defs, turnovers / turnovers_a_def) + max(0.3, turnovers - turnovers_a_def * defs)
  off_due:
    about: The OFF that gives him his shots, and as many of his reads as his team has `time` for.
    given: {shots: number, time: number, real: season_line, league: season_line}
    where:
      turnovers: rate_48(real.tov, league.tov, real, league)
      reads: risks_due(0.8 * turnovers, defs_due(real, league)) + passes_due(real, league) + rare_reads + 0.4
    is: 6 * shots / clamp(shots + time * reads, fewest_throws, most_throws(real))
  reads_at:
    about: His reads at this OFF, once the coach gives him as near his shots as the Possession Chart allows.
    given: {off: number, shots: number, real: season_line}
    is: clamp(shots * 6 / off, fewest_throws, most_throws(real)) * (6 - off) / 6

  assists_from:
    about: The assists that a Pass range gives, on reads, on first throws and on the breaks that his rebounds start.
    given: {range: range, great: number, sums: list of number, reads: number, real: season_line}
    is: >
      reads * chance(range, sums) * (assists_a_pass + (assists_a_great_pass - assists_a_pass) * great / 8)
      + first_throw_baskets[size_of(real)] * (min(8, range.highest) - range.lowest + 1) / 8
      + assists_a_break * chance(range, outcomes(2d6)) * 48 * (real.drb + real.stl) / (real.minutes + 80)
      * (0.9 if great > 0 else 0.3 if size_of(real) < 4 else 0.1)
  great_numbers:
    about: How many of a Pass range's numbers go in parentheses. They must be on the black die, and leave two out.
    given: {range: range, wanted: number}
    is: clamp(count(range) - 2, 0, round(wanted)) if range.highest <= 8 else 0
  turnovers_from:
    given: {column: bh_column, sums: list of number, reads: number}
    is: reads * (chance(column.TO, sums) + turnovers_a_def * chance(column.DEF, sums) + chance(column.OF_DF.rolls, sums) / 3)
  usual_stop:
    about: A 2PT line is fitted against this DEF number.
    is: 3
  fouled_share:
    given: {line: two_line, sums: list of number}
    is: 0 if line.foul is none else chance(line.foul, sums)
  twos_from:
    about: The share of his twos that a 2PT line makes.
    given: {line: two_line, sums: list of number}
    is: (chance(line.main with line.extras, sums) - chance(usual_stop, sums)) / (1 - fouled_share(line, sums))
  free_throws_from:
    given: {card: player_card, reads: number, twos: number}
    where:
      fouled: fouled_share(card.2PT, two_point_sums(card.OFF.shoots))
    is: >
      free_throws_a_def * reads * chance(card.BH.DEF, handling_sums(card.OFF.shoots))
      + free_throws_a_foul * twos * fouled / (1 - fouled)
  twos_due:
    given: {real: season_line, league: season_line}
    is: rate_48(real.fga - real.fg3a, league.fga - league.fg3a, real, league)
