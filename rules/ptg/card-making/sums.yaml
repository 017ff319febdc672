format: 1
about: The sums and tables that the recipes beside this file use.
source: ours

values:
  shot_sums:
    about: The equally likely sums when a player with this OFF shoots.
    given: {off: number}
    is: (d.red + d.blue for d in outcomes(pair) where d.blue <= off)
  two_point_sums:
    about: A quarter or so of twos take a new sum, on a break, a put-back or a great pass.
    given: {off: number}
    where:
      usual: shot_sums(off)
    is: usual with usual with usual with usual with outcomes(2d6)
  handling_sums:
    about: The sums when he does not shoot.
    given: {off: number}
    is: (d.red + d.blue for d in outcomes(pair) where d.blue > off)
  handling_numbers: 2-12
  pass_ranges:
    about: Those that a card may have. Each leaves at least three numbers for the other results.
    where:
      longest: handling_numbers.highest - 3
    is: ((1 to top) for top in 2 to longest) with ((2 to top) for top in 3 to longest)

  extra_numbers:
    about: Up to two numbers after the comma, to bring a range as near as can be to a chance.
    given: {wanted: number, main: range, sums: list of number, taken: range}
    is: fit(wanted - chance(main, sums), sums, (main.highest + 2 to 12) without taken, 2)
  main_numbers:
    given: {wanted: number, sums: list of number}
    is: fit_run(wanted + 0.5 / count(sums), sums, 2-12) with 2
  size_of:
    given: {real: season_line}
    is: round(position_size[real.position[1]])
  part_short:
    about: How far a player's replayed share of a figure of his team's is under the real one, where the usual is 1.
    given:
      share: number
      replayed: number
      real: season_line
      team: season_line
      replay: season_line
      team_replay: season_line
    is: part_played(share, 1, real.minutes, team) - part_played(replayed, 1, replay.minutes, team_replay)
  defensive_boards_due:
    about: The share of his team's that he should get.
    given: {real: season_line, team: season_line, league: season_line}
    where:
      beyond_a_center: against_league(real.drb, league.drb, real, league) - usual_defensive_boards[5]
    is: ratio(real.drb, team.drb) * (1 - 0.15 * clamp(beyond_a_center, 0, 0.5))
  while_settling:
    about: >
      For what is turned in the first rounds alone, and then left: OFF, on which every range hangs, and a player's own
      defensive rebounds, which would go on pulling against his team's.
    given: {strength: number}
    is: strength if strength >= 0.9 else 0
  usual_breaks:
    about: >
      Shots, turnovers and fouls all take throws, and a team has only 120 of those. A break takes none, so the more
      that a team must fit in, the more it runs.
    given: {team: season_line}
    is: clamp(1.6 * (per_48(scoring_tries(team) + 1.2 * (team.tov + team.pf), team) - 115), 30, 85)

charts:
  usual_offensive_boards:
    about: By size, a typical player's offensive rebounds as a multiple of the league's rate.
    over: 1-5
    rows: {1: 0.4, 2: 0.45, 3: 0.75, 4: 1.45, 5: 2.1}
  usual_defensive_boards:
    over: 1-5
    rows: {1: 0.68, 2: 0.72, 3: 0.93, 4: 1.25, 5: 1.5}
  rebounds_contested:
    about: By size, how many rebounds in eight the rebound chart sends his way.
    over: 1-5
    rows: {1: 1, 2: 1, 3: 1, 4: 2, 5: 3}
  usual_OR:
    over: 1-5
    rows: {1: 0.5, 2: 0.5, 3: 0.9, 4: 1.6, 5: 2.1}
  usual_DR:
    over: 1-5
    rows: {1: 7.3, 2: 7.3, 3: 7.4, 4: 7.5, 5: 7.6}
