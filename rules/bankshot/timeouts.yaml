format: 1
source: Coaching Strategies

values:
  timeout_cards:
    about: What a losing team's timeout adds to the Action deck.
    is: 2

state:
  set_play_due:
    about: A timeout has been called, so the coach picks who has the next play.
    per: game
    start: false
    resets: period_started

decisions:
  live_ball_timeout:
    about: The kit offers timeouts when the ball is dead. This is for a team that has just rebounded or stolen it.
    given: {team: side}
    asks: team
    question: "Stop play with a timeout? You have {timeouts_left(team)} left."
    when: not clock_expired and timeouts_left(team) > 0
    auto: needs_more_cards(team) and not break_offered
  set_play_for:
    given: {team: side}
    asks: team
    question: Whose play is it, out of the timeout?
    among: team.lineup
    auto: best_for_a_set_play(team)

plays:
  set_play:
    about: No card is turned, and Stall and Press do not count.
    do:
      - set_play_due = false
      - stall_counts = false
      - spend_time(cardless_seconds)
      - attacker = set_play_for(offense)
      - defender = defender_of(attacker)
      - defender_is_named = false
      - if offense.momentum_left > 0: set_play_under_momentum()
      - else: resolve_play(offense_section)

  set_play_under_momentum:
    about: The coach's player rolls, as after any timeout, and momentum overrules whatever he reads.
    source: ours
    do:
      - roll_percent()
      - offense.momentum_left -= 1
      - depending on: offense.momentum
        cases:
          scores: basket_result(is_assisted = false)
          misses: missed_result()
          otherwise: plain_turnover(attacker)

reactions:
  timeout_with_live_ball:
    before: start_possession
    when: gained_by in (rebound, steal) and live_ball_timeout(offense)
    do: take_timeout(offense)
  timeout_after_offensive_rebound:
    on: offensive_rebound
    when: put_back_range is none and live_ball_timeout(offense)
    do: take_timeout(offense)
  draw_up_a_play:
    on: timeout_called
    do: set_play_due = true
  losing_team_gains_cards:
    on: timeout_called
    when: lead(team) < 0
    do:
      - if count(clock) == 0: start_segment()
      - if count(unused) < timeout_cards: gather_action_cards()
      - move timeout_cards from unused to clock

set:
  timeouts_per_game: 6
  most_timeouts_in_fourth_quarter: timeouts_per_game
