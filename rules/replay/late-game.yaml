format: 1
about: Our own ways to catch up, and what happens when a team wins the ball with no play cards left.
source: ours

state:
  had_last_possession: {per: game, start: false, resets: period_started}

values:
  seconds_per_foul:
    about: An intentional foul takes half a card.
    is: seconds_per_card / 2

decisions:
  foul_on_purpose:
    given: {team: side}
    asks: team
    question: Foul on purpose?
    when: endgame and lead(team) < 0
    auto: must_foul(team) and not a_stop_will_do(team)
  force_three:
    given: {team: side}
    asks: team
    question: Go straight for a three?
    when: endgame and lead(team) < 0 and three_point_line
    auto: needs_three(team)
  long_shooter:
    paper: coach's choice
    asks: offense
    question: Who takes the long shot?
    among: offense.lineup
    auto: most_due_a_three
  call_half_court_play:
    given: {team: side}
    asks: team
    question: Call a timeout, and inbound at half court?
    when: within_reach(team) and timeouts_left(team) > 0
    auto: true

plays:
  intentional_foul:
    - spend_time(seconds_per_foul)
    - let fouled = attacker_on(next_card().front)
    - common_foul(foul_to_give(defender_of(fouled)), fouled, 'Intentional foul')

  forced_three:
    - flip_card_in_a_hurry()
    - three_point_try(long_shooter, challenged = true)

  last_possession:
    about: Only one team gets a last chance, and only in a period that can end the game.
    do:
      - if had_last_possession or not last_period: end period
      - had_last_possession = true
      - cases:
          half_court:
            if: call_half_court_play(offense)
            do: half_court_play()
          full_court:
            if: within_reach(offense)
            do: roll full_court_chart
          otherwise: beyond_one_shot()
      - end period

  half_court_play:
    - take_timeout(offense)
    - roll half_court_chart

replace:
  plays:
    beyond_one_shot:
      - if lead(offense) == -4 and three_point_line: roll down_by_4_chart
