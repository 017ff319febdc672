format: 1
about: The sums and tables that the recipes beside this file use.
source: ours

values:
  pace:
    about: Possessions a game.
    given: {line: season_line}
    is: possessions(line) / line.games
  rate_correction:
    about: What to multiply a dial by, so that a player does something as often a minute as he really did.
    given: {own: number, replayed: number, real: season_line, replay: season_line, strength: number}
    is: correction(steadied(own, real.minutes, 0.05, 20), steadied(replayed, replay.minutes, 0.05, 20), strength)
  usual_two_share:
    given: {real: season_line, league: season_line}
    is: steadied(real.fg - real.fg3, real.fga - real.fg3a, two_point_share(league) - 0.04, 20)
  usual_three_share:
    given: {real: season_line, league: season_line}
    is: steadied(real.fg3, real.fg3a, ratio(league.fg3, league.fg3a) - 0.05, 20)

  cells:
    about: At most two of the free totals, worth about this many chances in 36.
    given: {chances: number, free: range}
    is: fit(chances / 36, outcomes(whites), free, 2)
  good_cells:
    about: This share of the free totals, as a run from the bottom and a few more.
    given: {share: number, free: range}
    where:
      wanted: clamp(share, 0, 1) * chance(free, outcomes(whites))
      main: fit_run(wanted - 2 / 36, outcomes(whites), free)
    is: main with fit(wanted - chance(main, outcomes(whites)), outcomes(whites), free without main, 3)
  jump_shot_column:
    given: {share: number, replays: range, fouls: range}
    where:
      free: 2-12 without replays without fouls
      made: good_cells(share, free)
    is: shooting_column(X = made, O = cells(3, free without made), R = replays, F2 = fouls)
  close_shot_column:
    given: {share: number, replays: range, fouls: number, and_one: range, blocks: range}
    where:
      taken: replays with and_one with blocks
      fouled: fit(fouls / 36, outcomes(whites), 4-12 without taken, 3 if fouls > 9 else 2)
      free: 2-12 without taken without fouled
      made: good_cells(share, free)
    is: >
      shooting_column(X = made, O = cells(2, free without made), R = replays, F2 = fouled, XF1 = and_one,
      BL = blocks)
