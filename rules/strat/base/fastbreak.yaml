format: 1
about: "Our reconstructed base game: the fastbreak and the press."
source: ours

state:
  break_used:
    about: A card's Fastbreak control serves only once, and not after a timeout.
    per: game
    start: false
    resets: [card_flipped, period_started]

values:
  fastbreak_defender: defense[last_discard.target]
  can_run:
    about: After a player's rebound or a steal. A shot needs no new card, but a pass does.
    where:
      action: last_discard.fastbreak.action
    is: >
      just_gained_ball and gained_by in (rebound, steal) and not ball_winner.is_stand_in and not break_used
      and (action is shot or (action is pass and not clock_expired))

decisions:
  run_fast_break:
    given: {team: side}
    asks: team
    question: Run the fastbreak?
    when: can_run
    auto: feels_like_running(team)
  press:
    given: {team: side}
    asks: team
    question: Press full court?
    when: just_gained_ball and gained_by is score and not clock_expired
    auto: false

plays:
  fastbreak_control:
    - break_used = true
    - control = last_discard.fastbreak.spot
    - announce break_started
    - if last_discard.fastbreak.action is shot: fastbreak_shot_for(handler)
    - else: throw_pass(fastbreak_pass, flip_card())

  fastbreak_shot_for:
    about: The Fastbreak control section itself calls for the shot.
    given: {shooter: player}
    do: fastbreak_shot(shooter)

  fastbreak_shot:
    given: {shooter: player}
    do:
      - look = on_the_break
      - shoot(shooter, fastbreak)

  full_court_press:
    - announce press_started
    - control = RG
    - throw_pass(pressed_pass, flip_card())

reactions:
  timeout_stops_the_break:
    on: timeout_called
    do: break_used = true

events:
  break_started: ["{offense.id} are off and running.", "{offense.id} push it up the floor."]
  press_started: "{defense.id} press full court."
