format: 1
title: With no cards left there may be time for one more shot
about: What the shot needs to score, and what follows a miss, are in expert-common.yaml.
for: strat
source: Buzzer Beater Shots

state:
  buzzer_beater_used:
    about: One a period, or the same card would serve again.
    source: ours
    per: game
    start: false
    resets: period_started
  after_team_rebound: {per: game, start: false, resets: [possession_started, card_flipped]}

values:
  buzzer_needs_timeout:
    about: It needs none after a Replay or an offensive team rebound.
    cases:
      shooter_is_hurt: {if: "offense[last_discard.normal.spot] is offense.hurt_player", is: true}
      otherwise: replays == 0 and not after_team_rebound

decisions:
  try_buzzer_beater:
    given: {team: side}
    asks: team
    question: "{'Call a timeout, and try' if buzzer_needs_timeout else 'Try'} to beat the buzzer?"
    when: >
      clock_expired and not last_discard.normal.to_any and not buzzer_beater_used
      and (timeouts_left(team) > 0 or not buzzer_needs_timeout)
    auto: -lead(team) in 0-3 if last_period else not buzzer_needs_timeout

plays:
  buzzer_beater:
    - buzzer_beater_used = true
    - if buzzer_needs_timeout: take_timeout(offense)
    - control = last_discard.normal.spot
    - buzzer_shot = true
    - say: "{handler} has to beat the buzzer..."
    - shoot(handler, outside)

reactions:
  note_team_rebound:
    on: offensive_rebound
    do: after_team_rebound = rebounder.is_stand_in

add:
  cases:
    next_play:
      buzzer_beater:
        before: out_of_cards
        if: try_buzzer_beater(offense)
        do: buzzer_beater()
