format: 1
about: What a person at the table sees and is asked, besides what the kit gives.
source: ours

state:
  redeal_due: {per: game, start: false}

values:
  intervals_to_go:
    about: Allowances are not set until the starters have been named.
    given: {player: player}
    is: (intervals_allowed(player) if elapsed == began_at else player.allowance) - player.intervals

reactions:
  note_corrected_clock:
    on: clock_corrected
    do:
      - redeal_due = true
      - interval_ends = end_of_this_interval
  deal_for_corrected_clock:
    about: It waits for the next play, since the one under way may be counting on its cards.
    before: next_play
    when: redeal_due
    do:
      - redeal_due = false
      - deal_deck()

set:
  at_the_table:
    side_status:
      defense: "{side.defense_card} defense"
    columns:
      NOTE:
      LEGS: "{'out' if player.out else 'tired' if player.tired else '{intervals_to_go(player)}'}"
    decisions:
      place_inside: auto
      team_defense: standing
      choose_inside_man: auto
      cross_match: standing
      double_team: standing
      run_fast_break: auto
      press: standing
      choose_receiver: auto
      try_three: auto
      shot_off_switch: auto
      hold_for_last_shot: advised
      run_out_the_clock: advised
      foul_on_purpose: advised
    ask_when:
      run_fast_break: game_on_the_line
      choose_receiver: game_on_the_line
      try_three: game_on_the_line
      shot_off_switch: game_on_the_line
    rolls:
      roll_shot: "{shooter} shoots ({kind})"
      settle_shot: "{shooter} shoots"
      read_action: "{defender_of(handler)} defends"
      read_rebound: rebound
      defensive_rebounder: whose rebound
    calls:
      hack: {about: Foul on purpose at the next chance., decisions: foul_on_purpose}
