format: 1
about: The black entries, which are the same on both charts.
source: Final Play

state:
  escaped_the_count: {per: game, start: false, resets: final_play_drawn_up}
  coach_was_warned: {per: game, start: false, resets: final_play_drawn_up}

charts:
  illegal_screener:
    about: Who is charged on a 21.
    roll: one_die
    gives: replay_position
    rows: {1: PF, 2: SF, 3: C, 4: PG, 5: SG, 6: PF}
  last_to_touch:
    about: Who is charged on a 56.
    roll: one_die
    gives: replay_position
    rows: {1: PF, 2: SG, 3: C, 4: PG, 5: SG, 6: SF}

values:
  quick_whistle_on:
    about: On these rolls of one die, the five-second call comes before any timeout.
    gives: range
    is: 6

decisions:
  beat_the_count:
    asks: offense
    question: Call another timeout before the five seconds are up?
    when: timeouts_left(offense) > 0
    auto: true
  technical_foul_shooter:
    source: ours
    asks: defense
    question: Who shoots the technical?
    among: all_five(defense)
    auto: best p in all_five(defense) by p.replay_FT

plays:
  five_second_count:
    about: Roll 11. A timeout can save the team only once.
    paper: >
      Turnover on a {quick_whistle_on} with one die. Otherwise a timeout saves the play, once; without one, a turnover
    do:
      - if escaped_the_count or roll one_die in quick_whistle_on or not beat_the_count: five_second_violation()
      - else:
          - escaped_the_count = true
          - take_timeout(offense)
          - inbounds_again = true

  five_second_violation:
    - turn_over(offense.stand_in, 'five-second violation')

  illegal_screen:
    about: Roll 21.
    paper: "Offensive foul: roll the illegal screener"
    do: offensive_foul(player_at(offense, roll illegal_screener))

  tipped_out_of_bounds:
    about: Roll 56.
    paper: "HCA roll. If offense wins it, roll again on this chart. Otherwise a turnover: roll last to touch"
    do:
      - if hca_roll() is offense:
          - say: "Off the defense! There is time for one more play."
          - inbounds_again = true
      - else: turn_over(player_at(offense, roll last_to_touch), 'last to touch it')

  coach_wants_a_foul:
    about: Roll 66. From the second time on, the technical is automatic.
    paper: >
      One die above the coach's technical rating, or a second complaint, is a technical free throw. Roll again on this
      chart
    do:
      - if coach_was_warned or roll one_die > offense.replay_technical:
          - say: "Technical foul on the {offense.id} coach!"
          - shoot_free_throw(technical_foul_shooter)
      - else:
          - say: "The referee lets it go."
      - coach_was_warned = true
      - inbounds_again = true
