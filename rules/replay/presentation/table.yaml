format: 1
about: What a person at the table sees and is asked, besides what the kit gives.
source: ours

set:
  at_the_table:
    decisions:
      choose_attacker: auto
      foul_on_purpose: advised
      force_three: advised
      run_out_the_clock: advised
      hold_for_last_shot: advised
      work_the_clock: advised
      shoot_quickly: advised
    ask_when:
      choose_attacker: game_on_the_line
    rolls:
      attack: "{attacker} has the ball"
      find_passer: who assisted
      pick_off_pass: who stole it, and from whom
      find_blocker: who blocked it
      gather_stray: whose rebound
      fight_for_rebound: "rebound, {defender}"
    calls:
      hack: {about: Foul on purpose at the next chance., decisions: foul_on_purpose}
