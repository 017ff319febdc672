format: 1
source: Momentum Meter

state:
  meter:
    about: Above 0 it favors the home team, and below 0 the visitors.
    per: game

values:
  meter_top: 4
  two_momentum: 1
  three_momentum: 2
  block_momentum: 2
  steal_momentum:
    about: The book says 2 in its list of results, but 1 in this chapter and twice in its example.
    is: 1
  overflow_pullback: 2
  quarter_pullback: 3

  momentum:
    about: How far the meter is on a team's side. It is negative when it is on the other team's.
    given: {team: side}
    is: meter if team is home else -meter

plays:
  gain_momentum:
    about: Going past the top earns a coaching cube, and the meter falls back from where it would have been.
    paper: Momentum moves {spots} toward {team}
    given: {team: side, spots: number}
    do:
      - meter += spots if team is home else -spots
      - if momentum(team) > meter_top:
          - team.coaching_cubes += 1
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
    do: gain_momentum(shooter.team, three_momentum if points == 3 else two_momentum)
  steal_swing:
    on: stolen
    do: gain_momentum(thief.team, steal_momentum)
  block_swing:
    on: shot_blocked
    do: gain_momentum(blocker.team, block_momentum)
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
      - "{team.id} are rolling, and earn a coaching cube. Momentum is back to {meter_reading}."
      - "It is all {team.id} just now: a coaching cube, and momentum is back to {meter_reading}."
