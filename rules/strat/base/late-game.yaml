format: 1
about: "Our reconstructed base game: holding for the last shot, running out the clock, and the intentional foul."
source: ours

state:
  intentional_fouls:
    about: Every second one in a period costs a card, but never the last card.
    per: game
    resets: period_started
  fouled_at_the_horn: {per: game, start: false, resets: period_started}

values:
  player_to_foul: offense[last_discard.normal.spot]
  split_for_a_last_foul: 1-10
  time_for_a_last_foul:
    about: The last card's play may leave a second or two.
    is: clock_expired and last_period and not fouled_at_the_horn and last_discard.split in split_for_a_last_foul
  may_keep_the_ball:
    about: Whether the shot clock would last until the horn.
    is: clock_runs and not clock_expired and cards_left + replays <= most_replays

decisions:
  run_out_the_clock:
    given: {team: side}
    asks: team
    question: Dribble out the clock?
    when: last_period and may_keep_the_ball and (lead(team) > 0 or has_conceded(team))
    auto: runs_out_the_clock(team)
  hold_for_last_shot:
    given: {team: side}
    asks: team
    question: Hold for the last shot?
    when: cards_left == 2 and clock_runs and time_for_replay
    auto: holds_for_last_shot(team) and replays == 0
  foul_on_purpose:
    given: {team: side}
    asks: team
    question: Foul on purpose?
    when: final_two_minutes and (not clock_expired or (lead(team) < 0 and time_for_a_last_foul))
    auto: worth_a_last_foul(team) if clock_expired else must_foul(team) and not a_stop_will_do(team)

plays:
  dribble_out:
    about: The last cards are discarded unread.
    do:
      - say: "{offense.id} dribble out the clock."
      - while not clock_expired: flip_card()
      - end period

  hold_the_ball:
    about: One card is discarded unread. It counts as a Replay.
    do:
      - say: "{offense.id} hold for the last shot."
      - flip_card()
      - replays += 1

  intentional_foul:
    - let fouled = player_to_foul
    - intentional_fouls += 1
    - fouled_at_the_horn = clock_expired
    - if intentional_fouls mod 2 == 0 and cards_left > 1: flip_card()
    - common_foul(acting_defender(foul_to_give(defender_of(fouled))), fouled, 'Intentional foul')
