format: 1
about: The home team has the ball. On neutral ground neither sample team has a cube.
source: What Can Happen on a Play

examples:
  the Action Chart is as printed:
    covers: [action-chart]
    expect:
      - rolls(action_chart, special) == (1-2, 50, 99-100)
      - rolls(action_chart, blocked) == 3-6
      - rolls(action_chart, shot) == (7-25, 42-49, 51-61, 79-97)
      - rolls(action_chart, steal) == 26-32
      - rolls(action_chart, def_foul) == (33-41, 69-78)
      - rolls(action_chart, turnover) == 62-68
      - action_chart[98] is off_foul and action_chart[23] is shot and action_chart[64] is turnover

  a 65 is a two for a team that shoots twos 65% of the time, and a 66 is a three:
    covers: [shot-type, setup-two-share]
    neutral: true
    given: {away.shoots_two: 20}
    dice: d100 23, d100 65, d100 1, d100 23, d100 66, d100 1
    run: [action_roll(), expect home.score == 2, action_roll(), expect home.score == 5]

  a shot is good up to the adjusted percentage, and ends the possession:
    covers: [shot-make, setup-two-pct, setup-three-pct]
    neutral: true
    given: {away.2PT: 50 (-2), away.3PT: 35 (+1)}
    dice:
      - d100 10, d100 1, d100 48
      - d100 10, d100 1, d100 49, d100 99
      - d100 10, d100 99, d100 36
      - d100 10, d100 99, d100 37, d100 99
    answers: {call_timeout: false}
    run:
      - possession()
      - expect home.score == 2
      - possession()
      - expect home.score == 2
      - possession()
      - expect home.score == 5
      - possession()
    expect: [home.score == 5, home.stand_in.fga == 4]

  an offensive rebound is a new roll in the same possession, and a higher roll ends it:
    covers: [offensive-rebound, defensive-rebound, setup-rebound-pct]
    neutral: true
    given: {away.off_reb: 25 (-2)}
    dice: d100 10, d100 1, d100 90, d100 23, d100 10, d100 1, d100 90, d100 24
    run: possession()
    expect: [home.stand_in.orb == 1, away.stand_in.drb == 1, home.possession_number == 1]

  a block is two spots of momentum, and then a rebound:
    covers: [blocked-shot]
    neutral: true
    dice: d100 4, d100 90
    run: possession()
    expect: [away.momentum == 2, away.stand_in.blk == 1, away.stand_in.drb == 1, home.stand_in.fga == 1]

  a steal is a turnover and one spot of momentum:
    covers: [steal]
    neutral: true
    dice: d100 28
    run: possession()
    expect: [away.momentum == 1, away.stand_in.stl == 1, home.stand_in.tov == 1]

  a turnover leaves the meter alone:
    covers: [turnover]
    neutral: true
    given: {meter: 1}
    dice: d100 64
    run: possession()
    expect: [meter == 1, home.stand_in.tov == 1, away.stand_in.stl == 0]

  a 98 is a team foul and a turnover, with no shots even in the bonus:
    covers: [offensive-foul]
    given: {home.team_fouls: 6}
    dice: d100 98
    run: possession()
    expect: [home.team_fouls == 7, home.stand_in.pf == 1, home.stand_in.tov == 1, owed_free_throws is none]

  an even foul is not a shooting foul, and the offense rolls again:
    covers: [foul-parity, non-shooting-foul]
    neutral: true
    given: {away.team_fouls: 2, seconds_left: 60}
    dice: d100 36, d100 78, d100 64
    run: possession()
    expect: [away.team_fouls == 4, home.stand_in.fta == 0, home.stand_in.tov == 1]

  the fifth foul of a quarter gives two shots:
    covers: [non-shooting-foul]
    neutral: true
    given: {away.team_fouls: 4}
    dice: d100 36, d100 1, d100 1
    run: possession()
    expect: home.score == 2

  an odd foul is a shot, and one free throw if it goes in:
    covers: [foul-parity, shooting-foul]
    neutral: true
    dice: d100 35, d100 1, d100 50, d100 1
    run: possession()
    expect: [home.score == 3, away.team_fouls == 1, home.momentum == 1]

  a missed fouled two gives two free throws, good up to the FT number:
    covers: [shooting-foul, free-throw, setup-ft-pct]
    neutral: true
    given: {away.FT: 90}
    dice: d100 77, d100 1, d100 51, d100 69, d100 70, d100 90
    run: possession()
    expect: [home.score == 1, home.stand_in.fta == 2, home.stand_in.fga == 0, away.stand_in.drb == 1, meter == 0]

  a missed fouled three gives three free throws, and only the last is rebounded:
    covers: [shooting-foul]
    neutral: true
    dice: d100 77, d100 99, d100 36, d100 99, d100 1, d100 1
    run: possession()
    expect: [home.score == 2, home.stand_in.fta == 3, home.stand_in.orb == 0]

  without a three-point line there is no roll for the kind of shot:
    with: [no-threes]
    neutral: true
    dice: d100 10, d100 50
    run: possession()
    expect: [home.score == 2, not can_call_three(home)]

  a Special that adds 10 makes a 50% shot good on 60, and not on 61:
    given: {home.coaching_cubes: 0, away.coaching_cubes: 0}
    dice: d100 60, d100 61
    run: ["field_goal_attempt(2, bonus = 10)", expect home.score == 2, "field_goal_attempt(2, bonus = 10)"]
    expect: home.score == 2

  college team fouls run on into overtime:
    with: [college]
    given: {period: 3, away.team_fouls: 7}
    run: announce period_started
    expect: away.team_fouls == 7
