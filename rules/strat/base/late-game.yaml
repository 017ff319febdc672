format: 1
about: "Our reconstructed base game: holding for the last shot, and the intentional foul."
source: ours

state:
  intentional_fouls:
    about: Every second one in a period costs a card.
    per: game
    resets: period_started

values:
  player_to_foul: offense[last_discard.normal.spot]

decisions:
  hold_for_last_shot:
    given: {team: side}
    asks: team
    question: Hold for the last shot?
    when: cards_left == 2 and clock_runs and time_for_replay
    auto: not last_period or lead(team) >= 0
  foul_on_purpose:
    given: {team: side}
    asks: team
    question: Foul on purpose?
    when: final_two_minutes and not clock_expired
    auto: must_foul(team)

plays:
  hold_the_ball:
    about: One card is discarded unread. It counts as a Replay.
    do:
      - say: "{offense.id} hold for the last shot."
      - flip_card()
      - replays += 1

  intentional_foul:
    - let fouled = player_to_foul
    - intentional_fouls += 1
    - if intentional_fouls mod 2 == 0: flip_card()
    - common_foul(acting_defender(defender_of(fouled)), fouled, 'Intentional foul')
