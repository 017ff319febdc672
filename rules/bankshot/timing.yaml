format: 1
about: >
  The Action deck is the clock. A segment's cards are cut from the unused ones, and each that is drawn takes its share
  of the seconds down to the next minute marker.
source: Game Set Up

values:
  segment_minutes: 6
  cards_per_minute: 7
  game_pace: away.pace + home.pace
  segment_is_fresh:
    about: False only when a game joins a segment part-way through.
    is: seconds_left >= period_seconds or seconds_left mod (segment_minutes * 60) == 0
  card_seconds:
    about: What the card about to be drawn costs, in whole seconds.
    cases:
      clock_off: {if: not clock_runs, is: round(60 / cards_per_minute)}
      leaving_room:
        if: marker_time == 0 and last_period and cards_to_marker > 1
        is: floor(max(seconds_left / 2, seconds_left - seconds_for_timeouts) / cards_to_marker)
      otherwise: floor(max(0, seconds_left - marker_time) / cards_to_marker)
  cards_to_marker: count(clock) - cards_under_marker
  seconds_for_timeouts:
    about: The last minute keeps these in hand for the cards that a losing team's timeouts will add.
    source: ours
    where:
      losers: home if lead(home) < 0 else away
    is: 0 if margin == 0 or has_conceded(losers) else 8 * min(2, timeouts_left(losers))
  cardless_seconds:
    about: Late in a game, a play that costs no card still shows on the clock. The cards that are left lose no plays by it.
    source: ours
    is: min(4, floor(max(0, seconds_left - marker_time) / (cards_to_marker + 1))) if endgame and cards_to_marker > 0 else 0

state:
  segment_ends:
    about: What the game clock will show when this segment's cards run out.
    per: game
  marker_time:
    about: What the game clock will show at the next minute marker.
    per: game
  cards_under_marker: {per: game, resets: period_started}

plays:
  draw_action_card:
    about: Once the period is over, a play that still needs a card takes an unused one.
    gives: action_card
    do:
      - if count(clock) <= cards_under_marker:
          - if clock_expired: give draw_unused_card()
          - if count(clock) == 0: start_segment()
          - else: find_minute_marker()
      - spend_time(card_seconds)
      - give draw clock

  draw_unused_card:
    about: It costs no time.
    gives: action_card
    do:
      - if count(unused) == 0: gather_action_cards()
      - give draw unused

  start_segment:
    - let whole = segment_minutes * 60
    - segment_ends = max(0, ceiling(seconds_left / whole) - 1) * whole
    - let cards = ceiling((seconds_left - segment_ends if clock_runs else whole) * cards_per_minute / 60)
    - if segment_is_fresh: cards += cut_by_eye() + game_pace
    - if count(unused) < cards: gather_action_cards()
    - move max(1, cards) from unused to clock
    - find_minute_marker()

  cut_by_eye:
    gives: number
    do: give roll rough_cut

  find_minute_marker:
    about: Markers are counted from the bottom, so the first minute holds all the cards added or taken away.
    do:
      - let by_clock = ceiling((seconds_left - segment_ends) / 60)
      - let minutes = max(0, min(by_clock, ceiling(count(clock) / cards_per_minute)) - 1)
      - marker_time = segment_ends + minutes * 60
      - cards_under_marker = minutes * cards_per_minute

  gather_action_cards:
    - move count(discards) from discards to unused
    - move count(set_aside) from set_aside to unused
    - shuffle unused

reactions:
  shuffle_between_periods:
    on: period_started
    when: period > 1
    do:
      - move count(clock) from clock to unused
      - gather_action_cards()

set:
  spend_time:
    mistaken_for:
      because: >
        Here the Action deck is the clock, so the period keeps all its plays. To use up about nine seconds, write
        `draw_action_card()`.
      unless_it_says: [draw_action_card, from clock, "for: basketball"]
