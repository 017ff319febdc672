format: 1
about: >
  Our reconstructed base game: 2-minute intervals. Coaches may substitute between intervals, as well as at dead
  balls. Being on the floor for any card of an interval uses it up.
source: ours

state:
  interval_ends:
    about: What `elapsed` will be when this interval is over.
    per: game
    resets: period_started
  floor_counted:
    about: Whether the ten on the floor have been charged with this interval.
    per: game
    start: false
    resets: [interval_started, came_on]
  intervals: {about: Those that he has played in this half or overtime., per: player, resets: legs_refreshed}
  first_half_intervals: {per: player}
  charged_until: {about: The end of the last interval counted against him., per: player, start: -1}
  allowance:
    about: The intervals that he may play in this half or overtime before he tires.
    per: player
    start: 12
  tired: {per: player, start: false, resets: legs_refreshed}

values:
  interval_seconds: 120
  end_of_this_interval:
    is: elapsed + interval_seconds - ((period_seconds - seconds_left) mod interval_seconds if clock_runs else 0)
  intervals_allowed:
    given: {player: player}
    is: 3 if overtime else max(1, ceiling(usual_minutes(player) / 4))

plays:
  start_interval:
    - interval_ends = end_of_this_interval
    - announce interval_started
    - for team in both_teams: offer_substitution(team)

  set_allowances:
    - for p in away.roster with home.roster: p.allowance = intervals_allowed(p)

events:
  interval_started:
  legs_refreshed:
  got_tired:
    given: {player: player}
    text: "{player} is tiring."

reactions:
  charge_interval:
    on: card_flipped
    when: not floor_counted
    do:
      - floor_counted = true
      - for p in away.lineup with home.lineup where p.charged_until != interval_ends:
          - p.charged_until = interval_ends
          - p.intervals += 1
          - if not in_second_half: p.first_half_intervals += 1
          - if p.intervals > p.allowance and not p.tired:
              - p.tired = true
              - announce got_tired(p)
  first_allowances:
    after: warm_up
    do: set_allowances()
  fresh_legs:
    on: period_started
    when: overtime or second_half_start
    do:
      - announce legs_refreshed
      - set_allowances()
