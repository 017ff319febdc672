format: 1
about: The action roll, and what each of its results does.
source: What Can Happen on a Play

plays:
  next_play:
    about: The coaches have their say before every action roll.
    do:
      - if clock_expired: end period
      - if call_timeout(offense): take_timeout(offense)
      - offer_press()
      - if foul_on_purpose(defense): intentional_foul()
      - else:
          - offer_called_shot()
          - action_roll()

  action_roll:
    - let number = adjust_action_roll(roll d100)
    - depending on: action_chart[number]
      cases:
        special: special_play()
        blocked: block_shot(offense.stand_in, defense.stand_in)
        shot: field_goal_attempt(two_or_three())
        steal: steal_ball(defense.stand_in, offense.stand_in)
        def_foul:
          - if is_shooting_foul(number): fouled_shot(two_or_three())
          - else: common_foul(defense.stand_in, offense.stand_in)
        turnover: turn_over(offense.stand_in)
        off_foul: offensive_foul(offense.stand_in)

  rebound:
    given: {missed: kind_of_miss}
    do:
      - if roll_under(offense, rebound_percent(offense), rebound_roll): award_rebound(offense.stand_in)
      - else: award_rebound(defense.stand_in)
