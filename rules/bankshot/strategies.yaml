format: 1
about: >
  Stall, Pressure shooting and Intentional foul. Each coach picks a plan when the ball changes hands or is inbounded,
  the offense first. Press, Playing safe and timeouts have files of their own.
source: Coaching Strategies

labels:
  offense_strategy: [normal, stall, pressure_shooting]
  defense_strategy: [normal, press, intentional_foul, playing_safe]

state:
  offense_plan: {per: side, type: offense_strategy, start: normal}
  defense_plan: {per: side, type: defense_strategy, start: normal}
  stall_counts:
    about: False on a play that turns no card, as after a timeout or a break that is held up.
    per: game
    start: true
  stall_announced: {per: side, start: false}

values:
  may_stall: in_second_half
  fouling_on_purpose: defense.defense_plan is intentional_foul
  stalling:
    about: Whether a card is thrown away before the play. An Intentional foul saves it.
    is: offense.offense_plan is stall and not fouling_on_purpose
  off_the_clock:
    about: Whether the play's card comes from the unused ones.
    is: offense.offense_plan is pressure_shooting or (fouling_on_purpose and offense.offense_plan is not stall)

decisions:
  choose_offense:
    given: {team: side}
    asks: team
    question: How will you attack?
    gives: offense_strategy
    among: every offense_strategy if may_stall else (normal, pressure_shooting)
    auto: usual_offense(team)
  choose_defense:
    given: {team: side}
    asks: team
    question: "How will you defend? The offense's plan is {offense.offense_plan}."
    gives: defense_strategy
    among: every defense_strategy
    auto: usual_defense(team)

plays:
  choose_strategies:
    - if clock_expired and not break_offered and turned_card is none: end choose_strategies
    - if has_coach(offense): change_offense_plan(choose_offense(offense))
    - if has_coach(defense): change_defense_plan(choose_defense(defense))

  change_offense_plan:
    given: {plan: offense_strategy}
    do:
      - if plan is offense.offense_plan: end change_offense_plan
      - offense.offense_plan = plan
      - offense.stall_announced = false
      - if plan is pressure_shooting: announce hurry_started(offense)

  change_defense_plan:
    given: {plan: defense_strategy}
    do:
      - if plan is press and defense.defense_plan is not press: announce press_started(defense)
      - defense.defense_plan = plan

  stall:
    about: If the card thrown away is the last, the period is over, with no heave.
    do:
      - if not offense.stall_announced: announce stall_started(offense)
      - offense.stall_announced = true
      - draw_action_card()
      - if clock_expired: end period

  pressure_shot:
    about: In place of an Assist, the attacker rolls on his own 3PG, 2PG, 3PM and 2PM.
    do:
      - let shot = attacker.shooting[roll_percent()]
      - let points = 3 if three_point_line and shot in (good_three, missed_three) else 2
      - if shot in (good_three, good_two): make_shot(attacker, points)
      - else: miss_shot(attacker, points)

modifiers:
  intentional_foul_takes_over:
    changes: row_result
    when: fouling_on_purpose and it is not turnover
    to: foul

reactions:
  plan_again:
    on: ball_inbounded
    do: choose_strategies()

events:
  stall_started:
    given: {team: side}
    text: "{team.id} slow it down to run the clock."
  hurry_started:
    given: {team: side}
    text: "{team.id} go to the hurry-up."
