format: 1
title: Three timeouts in the fourth period, two in its last two minutes, and a 20-second timeout each half
for: strat
source: Using Timeouts

state:
  late_timeouts:
    about: Full timeouts taken from 2:00 of the fourth quarter on.
    per: side
  short_timeouts:
    about: 20-second timeouts left in this half.
    per: side
    start: 1

values:
  most_late_timeouts: 2
  late_in_regulation: final_two_minutes and not overtime
  full_timeouts_left:
    given: {team: side}
    is: timeouts_left(team) - team.short_timeouts

set:
  most_timeouts_in_fourth_quarter:
    is: 3
    goes_with:
      - name: most_late_timeouts
        when: most_timeouts_in_fourth_quarter > 3
        because: >
          A team may still use only two of them in the last two minutes. Add
          `most_late_timeouts: most_timeouts_in_fourth_quarter` under `set:` to drop that limit, or
          `most_late_timeouts: 2` to keep it.

modifiers:
  late_timeout_limit:
    changes: timeouts_left
    when: late_in_regulation
    to: min(it, most_late_timeouts - team.late_timeouts)
  twenty_second_timeout:
    changes: timeouts_left
    after: late_timeout_limit
    to: it + team.short_timeouts

decisions:
  use_short_timeout:
    given: {team: side}
    asks: team
    question: Make it your 20-second timeout?
    when: team.short_timeouts > 0 and full_timeouts_left(team) > 0
    auto: not in_second_half

reactions:
  new_short_timeouts:
    on: period_started
    when: second_half_start
    do:
      - for team in both_teams: team.short_timeouts = 1

replace:
  plays:
    take_timeout:
      - if full_timeouts_left(team) > 0 and not use_short_timeout(team):
          - if late_in_regulation: team.late_timeouts += 1
          - original(team)
      - else:
          - team.short_timeouts -= 1
          - say: "{team.id} want a 20-second timeout."
          - huddle(team)
