format: 1
about: What a person at the table sees and is asked, besides what the kit gives.
source: ours

set:
  at_the_table:
    columns:
      MIN: "{whole_minutes(player)}/{player.stamina}"
      NOTE: "{'out' if player.out else 'tired' if player.tired else 'loose' if player.loose else ''}"
    decisions:
      choose_handler: auto
      run_fast_break: auto
      use_rebound: auto
      force_three: advised
      try_a_three: advised
      crash_boards: advised
      foul_on_purpose: advised
      press: standing
      play_loose: advised
    ask_when:
      choose_handler: game_on_the_line
      run_fast_break: game_on_the_line
      use_rebound: game_on_the_line
    rolls:
      next_throw: "{handler} has the ball"
      fast_break: "fast break, {leader}"
      finish_break: "{shooter} shoots on the break"
      read_def_column: "{defender} defends"
      steal_check: "steal, {defender}"
      of_df_foul: whose foul
      great_pass_to: "{receiver} shoots off a great pass"
      fouled_shot: "{shooter} shoots, fouled"
      put_back: "put-back, {shooter}"
      rebound: rebound
      start_possession: "who has the ball for {offense.id}"
      inbound_after_score: "who has the ball for {offense.id}"
    calls:
      three: {about: Force the three on your next throw., decisions: force_three}
      hack: {about: Foul on purpose at the next chance., decisions: foul_on_purpose}
