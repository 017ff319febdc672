format: 1
title: In the last two minutes, a timeout buys a play that uses no action card
for: strat
source: Using Timeouts

state:
  timeout_deck_made: {per: game, start: false, resets: deck_dealt}
  on_timeout_play: {per: game, start: false, resets: play_started}

values:
  timeout_deck_size: 12

decisions:
  save_time:
    given: {team: side}
    asks: team
    question: "Call a timeout to save time? You have {timeouts_left(team)} left."
    when: >
      final_two_minutes and just_gained_ball and not clock_expired
      and timeouts_left(team) > 0 and count(timeout_pile) >= 2
    auto: needs_more_time(team)

plays:
  timeout_play:
    - take_timeout(offense)
    - on_timeout_play = true
    - normal_control((draw timeout_pile).normal)

reactions:
  make_timeout_deck:
    about: The top discard stays where it is. Making the deck again in each overtime is our ruling.
    before: next_play
    when: final_two_minutes and not timeout_deck_made
    do:
      - timeout_deck_made = true
      - move 1 from discards to set_aside
      - shuffle discards
      - move timeout_deck_size from discards to timeout_pile
      - move 1 from set_aside to discards

add:
  cases:
    next_play:
      timeout_play:
        before: intentional_foul
        if: save_time(offense)
        do: timeout_play()

replace:
  plays:
    flip_card:
      about: A timeout card does not become the last discard, so it gives no split, rebound or next control.
      do:
        - if on_timeout_play: give draw timeout_pile
        - give original()

set:
  at_the_table:
    decisions: {save_time: advised}
