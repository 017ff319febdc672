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
  cards_left:
    about: In the last minute of a period. Until a segment has been cut, the clock tells.
    is: count(clock) if count(clock) > 0 else ceiling(seconds_left * cards_per_minute / 60)
  waits_for_the_last_card:
    about: A Stall leaves the other team no card, but the offense must have one left to shoot on.
    given: {team: side}
    is: holds_for_last_shot(team) and cards_left in 2-3 and not set_play_due
  stalls_to_the_end:
    given: {team: side}
    is: sitting_on_lead(team) and seconds_left <= stalling_seconds
  usual_offense:
    given: {team: side}
    gives: offense_strategy
    cases:
      last_shot: {if: may_stall and waits_for_the_last_card(team), is: stall}
      quick_shot: {if: two_for_one(team), is: pressure_shooting}
      early: {if: not last_period or quarter < 4 or not clock_runs, is: normal}
      given_up: {if: has_conceded(team) and endgame, is: stall if runs_out_the_clock(team) else normal}
      ahead:
        if: may_stall and (lead(team) >= big_lead or stalls_to_the_end(team))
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
      and keeps the last for the final 15 seconds. He does not let the cards run out on any.
    given: {team: side}
    is: >
      endgame and lead(team) < 0 and still_has_hope(team) and not set_play_due
      and (timeout_is_next(team) or three_would_tie(team) or (seconds_left < 60 and cards_left <= (2 if team is offense else 1)))
  three_would_tie:
    about: Only the play after a timeout can be given to a shooter.
    given: {team: side}
    is: team is offense and shot_clock_is_off and three_point_line and lead(team) == -3
  timeout_is_next:
    given: {team: side}
    is: >
      seconds_left <= seconds_between_timeouts * timeouts_left(team) - seconds_for_last_timeout
      and elapsed - team.last_timeout >= min(seconds_between_timeouts, seconds_left)
  best_for_a_set_play:
    given: {team: side}
    cases:
      about_to_be_fouled: {if: must_foul(team.opponent), is: best p in team.lineup by free_throw_chance(p)}
      for_a_three: {if: wants_a_three(team), is: best p in team.lineup by three_point_threat(p)}
      for_a_two:
        if: two_will_do(team)
        is: best p in team.lineup by p.scoring * (1 - share_of_threes(p.basket_threes))
      otherwise: go_to_player(team)
  wants_a_three:
    given: {team: side}
    is: needs_three(team) and three_point_line
  three_point_threat:
    about: The share of threes counts twice, since a two is no use.
    given: {player: player}
    is: count(readings_of(player.OFFENSE, basket)) * power(share_of_threes(player.basket_threes), 2)
  share_of_threes:
    given: {threes: three_range or none}
    is: 0 if threes is none or not three_point_line else chance(threes.sure, outcomes(2d6))
  go_to_player:
    source: Coaching Strategies
    given: {team: side}
    is: >
      best p in team.lineup
      preferring those where p.handler is star then p.handler is B1 then p.handler is B2 then highest p.scoring
  free_throw_chance:
    given: {player: player}
    is: average(row_free_throw_chance(player.OFFENSE[free_throw_roll(player, n)]) for n in rolls(player.OFFENSE))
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
    about: These players give baskets away, so only a regular plays on, and only in a close finish.
    changes: pecking_order
    when: closing_time or garbage_time
    to: ranked p in it preferring those where not p.forced_to_play_safe or (close_finish and is_a_regular(p))
  bring_on_a_shooter:
    changes: pecking_order
    after: finish_without_them
    when: shot_clock_is_off and team is offense and wants_a_three(team)
    to: take(ranked p in it by three_point_threat(p), 1) with (it without (best p in it by three_point_threat(p)))

reactions:
  note_the_timeout:
    on: timeout_called
    do:
      - team.last_timeout = elapsed
      - if shot_clock_is_off and wants_a_three(team): team.next_review = 0
  look_for_a_substitute:
    on: forced_safe
    do: player.team.next_review = 0

set:
  wants_timeout: >
    ((team.opponent.run >= timeout_run or elapsed >= team.timeout_due) and timeouts_left(team) > 1)
    or needs_more_cards(team)
