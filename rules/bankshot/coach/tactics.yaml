format: 1
about: How the automatic coach makes Bank Shot's own decisions. It follows the book's advice where there is any.
source: ours

state:
  last_timeout:
    about: What `elapsed` was at the team's last timeout.
    per: side

values:
  big_lead:
    source: Coaching Strategies
    is: 15
  timeout_run:
    source: Coaching Strategies
    is: 10
  stalling_seconds: 1:30
  seconds_between_timeouts: 30
  seconds_for_last_timeout: 15
  usual_offense:
    given: {team: side}
    gives: offense_strategy
    cases:
      early: {if: not last_period or quarter < 4 or not clock_runs, is: normal}
      ahead:
        if: may_stall and (lead(team) >= big_lead or (sitting_on_lead(team) and seconds_left <= stalling_seconds))
        is: stall
      behind: {if: -lead(team) >= big_lead or chasing(team), is: pressure_shooting}
      otherwise: normal
  usual_defense:
    given: {team: side}
    gives: defense_strategy
    cases:
      early: {if: not endgame, is: normal}
      out_of_time: {if: must_foul(team), is: intentional_foul}
      behind: {if: chasing(team), is: press}
      otherwise: normal
  needs_more_cards:
    about: >
      A losing team's timeout buys time. The coach spreads his out, half a minute apart or less as time runs out,
      and keeps the last for the final 15 seconds.
    given: {team: side}
    is: >
      endgame and lead(team) < 0 and still_has_hope(team) and not set_play_due
      and seconds_left <= seconds_between_timeouts * timeouts_left(team) - seconds_for_last_timeout
      and elapsed - team.last_timeout >= min(seconds_between_timeouts, seconds_left)
  go_to_player:
    source: Coaching Strategies
    given: {team: side}
    is: >
      best p in team.lineup
      preferring those where p.handler is star then p.handler is B1 then p.handler is B2 then highest p.scoring
  free_throw_chance:
    given: {player: player}
    is: average(row_free_throw_chance(player.OFFENSE[n]) for n in rolls(player.OFFENSE))
  row_free_throw_chance:
    given: {row: reading}
    is: 1 if row.ft_good else chance(row.ft, outcomes(2d6)) if count(row.ft) > 0 else 0

modifiers:
  bench_those_forced_to_play_safe:
    source: Coaching Strategies
    changes: in_foul_trouble
    when: player.forced_to_play_safe
    to: true
  finish_without_them:
    about: In the last minutes the kit's coach overlooks foul trouble, but these players give baskets away.
    changes: pecking_order
    when: closing_time or garbage_time
    to: ranked p in it preferring those where not p.forced_to_play_safe

reactions:
  note_the_timeout:
    on: timeout_called
    do: team.last_timeout = elapsed
  look_for_a_substitute:
    on: forced_safe
    do: player.team.next_review = 0

set:
  wants_timeout: >
    ((team.opponent.run >= timeout_run or elapsed >= team.timeout_due) and timeouts_left(team) > 1)
    or needs_more_cards(team)
