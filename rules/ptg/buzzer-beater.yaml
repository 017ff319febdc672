format: 1
about: When a team may use the Buzzer Beater charts. The charts are in charts/buzzer-beaters.yaml.
source: Buzzer Beater Chart

state:
  buzzer_beater_used: {per: game, start: false, resets: period_started}

values:
  buzzer_beater_margin:
    about: How far behind a team may be, and still use the charts.
    is: 3

decisions:
  try_buzzer_beater:
    given: {team: side}
    asks: team
    question: Call a timeout, and draw up a last shot?
    when: >
      last_period and -lead(team) in 0 to buzzer_beater_margin
      and timeouts_left(team) > 0 and not buzzer_beater_used
    auto: true

plays:
  buzzer_beater:
    about: Nothing is left on the clock for a rebound.
    do:
      - buzzer_beater_used = true
      - take_timeout(offense)
      - spend_time(seconds_left)
      - if lead(offense) <= -3: roll buzzer_beater_down_3
      - else: roll buzzer_beater_down_1_or_2
      - end period
