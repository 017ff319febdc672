format: 1
about: Timeouts, and what else may happen while the ball is dead.
source: ours

state:
  timeouts:
    per: side
    start: timeouts_per_game
    limits: 0 to 20
    mistaken_for:
      name: give_back_timeout
      because: >
        One that a team has just used would still count toward the fourth quarter's limit. To make it free, write
        `give_back_timeout(team)`.
      if_it_says: [timeouts +=]
      unless_it_says: [fourth_quarter_timeouts, period_started, half_started, game_started, warm_up]
  fourth_quarter_timeouts:
    about: How many a team has used in the fourth quarter.
    per: side

values:
  timeouts_left:
    called: timeouts left
    given: {team: side}
    cases:
      fourth_quarter:
        if: quarter == 4 and not overtime
        is: min(team.timeouts, most_timeouts_in_fourth_quarter - team.fourth_quarter_timeouts)
      otherwise: team.timeouts

decisions:
  call_timeout:
    given: {team: side}
    asks: team
    question: "Call a timeout? You have {timeouts_left(team)} left."
    when: timeouts_left(team) > 0 and not clock_expired
    auto: wants_timeout(team)

plays:
  dead_ball:
    - if call_timeout(offense): take_timeout(offense)
    - else if call_timeout(defense): take_timeout(defense)
    - else:
        - offer_substitution(offense)
        - offer_substitution(defense)

  take_timeout:
    paper: "Timeout, {team}"
    given: {team: side}
    do:
      - team.timeouts -= 1
      - if quarter == 4: team.fourth_quarter_timeouts += 1
      - huddle(team)

  give_back_timeout:
    about: The team gains a timeout, and may use one more in the fourth quarter.
    called: an extra timeout< for {team}>
    paper: "{team} get a timeout back"
    given: {team: side}
    do:
      - team.timeouts += 1
      - if quarter == 4: team.fourth_quarter_timeouts -= 1

  huddle:
    about: All that a timeout does, apart from being counted.
    given: {team: side}
    do:
      - announce timeout_called(team)
      - team.opponent.run = 0
      - offer_substitution(offense)
      - offer_substitution(defense)

events:
  timeout_called:
    called: a timeout
    given: {team: side}
    text: "Timeout, {team.id} ({timeouts_left(team)} left)."

reactions:
  timeout_after_score:
    before: start_possession
    when: gained_by is score and call_timeout(offense)
    do: take_timeout(offense)
  overtime_timeouts:
    on: period_started
    when: overtime
    do:
      - for team in both_teams: team.timeouts = timeouts_per_overtime
