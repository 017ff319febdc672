format: 1
source: Press

decisions:
  press:
    given: {team: side}
    asks: team
    question: Press full court?
    auto: worth_pressing(team)

plays:
  full_court_press:
    - announce press_started
    - spend_time(tick)
    - let result = handling_result(handler, press_sum(), pressed)
    - if result is not pass: other_bh_result(result, pressed)
    - else if roll black in great_pass_on(handler, pressed): great_pass_to(possession_chart[roll red])
    - else: pass_to(possession_chart[roll red], assists = true)
    - announce press_ended

  press_sum:
    gives: number
    do: give roll 2d6

modifiers:
  press_turnovers:
    about: TO 6 becomes 5-6, unless 5 is a Pass.
    changes: handling_result
    after: break_against_crashers
    when: phase is pressed and it is not pass and sum == player.BH.TO.lowest - 1
    to: turnover
  press_leaves_men_open:
    about: 2-(5) becomes 2-(4-5), and a plain 2-4 becomes 2-(4).
    changes: great_pass_on
    when: phase is pressed
    to: it with (it.lowest - 1 if count(it) > 0 else player.BH.Pass.rolls.highest)

events:
  press_started: "{defense.id} press full court."
  press_ended:
    about: The press is over, and the other team has not won the ball.
