format: 1
source: Momentum Meter

state:
  meter:
    about: Above 0 it favors the home team, and below 0 the visitors.
    per: game

values:
  meter_top:
    is: 4
    goes_with:
      - name: momentum_for_timeout_cube
        when: meter_top < momentum_for_timeout_cube
        because: >
          The meter would never rest high enough for a team to get a cube from its opponent's timeout. Add
          `momentum_for_timeout_cube: meter_top - 1` under `set:`.
  momentum_for_two: 1
  momentum_for_three: 2
  momentum_for_block: 2
  momentum_for_steal:
    about: The book says 2 in its list of results, but 1 in this chapter and twice in its example.
    is: 1
  overflow_cubes:
    about: The coaching cubes that a team earns by taking the meter past the top.
    is: 1
  overflow_pullback:
    about: How far the meter then falls back.
    is: 2
  quarter_pullback:
    about: How far it moves toward 0 between quarters.
    is: 3

  momentum:
    about: How far the meter is on a team's side. It is negative when it is on the other team's.
    given: {team: side}
    is: meter if team is home else -meter

plays:
  gain_momentum:
    about: Going past the top earns coaching cubes, and the meter falls back from where it would have been.
    paper: Momentum moves {spots} toward {team}
    given: {team: side, spots: number}
    do:
      - meter += spots if team is home else -spots
      - if momentum(team) > meter_top:
          - team.coaching_cubes += overflow_cubes
          - settle_meter(max(overflow_pullback, momentum(team) - meter_top))
          - announce momentum_overflowed(team)
      - else if momentum(team) >= meter_top - 1: announce momentum_building(team)

  settle_meter:
    about: The meter moves toward 0, and never past it.
    given: {spots: number}
    do: meter = max(0, meter - spots) if meter > 0 else min(0, meter + spots)

reactions:
  basket_swing:
    on: basket_made
    do: gain_momentum(shooter.team, momentum_for_three if points >= 3 else momentum_for_two)
  steal_swing:
    on: stolen
    do: gain_momentum(thief.team, momentum_for_steal)
  block_swing:
    on: shot_blocked
    do: gain_momentum(blocker.team, momentum_for_block)
  halftime_reset:
    on: second_half_started
    do: meter = 0
  quarter_break:
    on: period_started
    when: regulation_periods == 4 and period > 1 and not opens_second_half
    do: settle_meter(quarter_pullback)

events:
  momentum_building:
    given: {team: side}
    text: "Momentum is {meter_reading}."
  momentum_overflowed:
    given: {team: side}
    text:
      - >
        {team.id} {'earn' if too_late_for_a_run else 'are rolling, and earn'} {cube_count(overflow_cubes)} for coaching.
        Momentum is {meter_reading}.
      - >
        {'{team.id} earn' if too_late_for_a_run else 'It is all {team.id} just now:'} {cube_count(overflow_cubes)} for
        coaching, and momentum is {meter_reading}.
