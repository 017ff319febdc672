format: 1
about: Our own ways to use up the clock, or to save it, as a period runs down.
source: ours

state:
  held_for_the_horn: {per: game, start: false, resets: [possession_started, period_started]}

values:
  seconds_per_quick_shot:
    about: A shot in a hurry takes half a card.
    is: seconds_per_card / 2
  may_keep_the_ball:
    about: Whether the shot clock would last until the horn.
    is: clock_runs and seconds_left <= (1 if wasted_a_card else 2) * seconds_per_card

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
    when: may_keep_the_ball
    auto: holds_for_last_shot(team) or plays_for_the_tie(team)
  work_the_clock:
    given: {team: side}
    asks: team
    question: Use up a card before you attack?
    when: endgame and lead(team) > 0 and not wasted_a_card and seconds_left > seconds_per_card
    auto: sitting_on_lead(team)
  shoot_quickly:
    given: {team: side}
    asks: team
    question: Hurry, and use only half a card?
    when: clock_runs and (seconds_left <= 60 or (endgame and lead(team) < 0))
    auto: two_for_one(team) or chasing(team)

plays:
  dribble_out:
    - say: "{offense.id} dribble out the clock."
    - spend_time(seconds_left)
    - end period

  hold_the_ball:
    about: The play takes all the time that is left.
    do:
      - say: "{offense.id} hold for the last shot."
      - held_for_the_horn = true
      - spend_time(seconds_left)
      - attack(attacker_on(next_card().front))

  quick_shot:
    - if two_for_one(offense):
        - say: "{offense.id} go quickly, to get two shots for one."
    - read_card(flip_card_in_a_hurry())

  flip_card_in_a_hurry:
    gives: play_card
    do:
      - spend_time(seconds_per_quick_shot)
      - give next_card()

reactions:
  horn_sounds_on_the_miss:
    about: Nobody wins the ball, so the other team has a last play only after a score or a turnover.
    before: rebound
    when: held_for_the_horn
    do:
      - announce team_rebound(offense)
      - end period
