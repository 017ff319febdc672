format: 1
about: What a person at the table sees and is asked, besides what the kit gives.
source: ours

reactions:
  deal_for_corrected_clock:
    on: clock_corrected
    do:
      - deal_deck()
      - interval_ends = end_of_this_interval

set:
  table:
    side_status:
      defense: "{side.style} defense"
    columns:
      NOTE:
      LEGS: "{'out' if player.out else 'tired' if player.tired else '{player.allowance - player.intervals}'}"
    decisions:
      place_inside: auto
      team_defense: standing
      choose_inside_man: auto
      cross_match: standing
      double_team: standing
      run_fastbreak: auto
      press: standing
      pass_to: auto
      try_three: auto
      shot_off_switch: auto
      hold_for_last_shot: advised
      foul_on_purpose: advised
    ask_when:
      run_fastbreak: game_on_the_line
      pass_to: game_on_the_line
      try_three: game_on_the_line
      shot_off_switch: game_on_the_line
    rolls:
      roll_shot: "{shooter} shoots ({kind})"
      read_action: "{defender_of(handler)} defends"
      read_rebound: rebound
      defensive_rebounder: whose rebound
    calls:
      hack: {about: Foul on purpose at the next chance., decisions: foul_on_purpose}
