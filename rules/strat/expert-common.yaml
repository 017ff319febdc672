format: 1
about: >
  What several expert rules share. It sits here, and not in options/, so that each of them can be switched off
  alone. None of it does anything until one of them is on.

state:
  d20:
    about: >
      The 20-sided die as it lies: the previous result until a shot is rolled, and then that shot's own.
      It is 0 in a game played without the die.
    source: 20-Sided Die
    per: game
  hurt_player:
    about: He is still on the floor, but out of the play.
    source: Injuries
    per: side
    type: player or none
  plays_safe:
    about: He has been told to play safe.
    source: Playing Safe
    per: player
    start: false
  buzzer_shot:
    about: This shot is a buzzer beater, or is treated as one.
    source: Buzzer Beater Shots
    per: game
    start: false
    resets: play_started

values:
  playoff_game:
    source: Playing Time/Fatigue Rules
    is: false
  hampered:
    about: Whether a D cannot score for this shooter, as when he is tired or double-teamed.
    source: Double-Teaming Rule; Playing Time/Fatigue Rules
    given: {shooter: player}
    is: false

modifiers:
  hampered_readings_are_blank:
    source: Double-Teaming Rule; Playing Time/Fatigue Rules
    changes: team_defense_reading
    when: it in (good, good_if_open) and hampered(shooter)
    to: miss
  hampered_shot_can_only_be_blocked:
    source: Double-Teaming Rule; Playing Time/Fatigue Rules
    changes: scores_if_not_blocked
    when: hampered(shooter)
    to: false
  buzzer_shot_misses_on_x_or_d:
    source: Buzzer Beater Shots
    changes: automatic_miss
    when: buzzer_shot
    to: true
  buzzer_shot_has_no_replay:
    source: ours
    changes: time_for_replay
    when: buzzer_shot
    to: false

reactions:
  no_time_for_a_rebound:
    source: Buzzer Beater Shots
    before: rebound
    when: buzzer_shot and clock_expired
    do:
      - announce team_rebound(offense)
      - end period
