format: 1
about: What a person at the table sees and is asked, besides what the kit gives.
source: ours

state:
  recut_due: {per: game, start: false}

reactions:
  note_corrected_clock:
    on: clock_corrected
    do: recut_due = true
  cut_the_clock_afresh:
    about: It waits for the next draw, since one may be under way. That starts a segment of the right length.
    before: draw_action_card
    when: recut_due
    do:
      - recut_due = false
      - move count(clock) from clock to unused
      - cards_under_marker = 0

set:
  at_the_table:
    status:
      cards: "<{count(clock) if count(clock) > 0 else none} cards in the segment>"
    side_status:
      offense: "<{side.offense_plan if side.offense_plan is not normal else none}>"
      defense: "<{side.defense_plan if side.defense_plan is not normal else none}>"
    columns:
      NOTE: "{'out' if player.out else 'safe' if player.forced_to_play_safe or player.told_to_play_safe else ''}"
    dice:
      cut_die: auto
    decisions:
      choose_player: auto
      try_a_heave: auto
      run_fast_break: standing
      choose_offense: standing
      choose_defense: standing
      play_safe: advised
      live_ball_timeout: advised
    ask_when:
      choose_player: game_on_the_line
    rolls:
      resolve_play: "{attacker} against {defender}"
      shot_points: two or three
      turnover_result: steal or offensive foul
      foul_while_shooting: "{shooter} shoots, fouled"
      pass_ball: who gets the pass
      pressure_shot: "{attacker} shoots"
      put_back: "put-back, {shooter}"
      heave: "heave, {shooter}"
      rebound_challenge: rebound bonus
      one_of: which player
      injury_check: "injury, {player}"
    calls:
      timeout:
        about: Call a timeout at the next chance.
        decisions: [[call_timeout, live_ball_timeout], substitute, lineup]
