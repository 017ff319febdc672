format: 1
title: In the last two minutes the offense may pass up its shot and take a Replay
for: strat
source: Slowdown Offense

decisions:
  slow_down:
    given: {team: side}
    asks: team
    question: Run the slowdown offense?
    when: final_two_minutes and replays == 0 and not clock_expired
    auto: sitting_on_lead(team) and not (runs_out_the_clock(team) and may_keep_the_ball)

plays:
  slowdown_offense:
    - say: "{offense.id} run down the clock."
    - take_control(last_discard.normal)
    - let card = flip_card()
    - depending on: section_of(card).action
      cases:
        turnover: turn_over(ball_loser())
        opponent_defense:
          - let reading = defense_reading(defender_of(handler), roll check_die)
          - if reading in (stolen, foul, turnover):
              - face_defense(reading)
              - end slowdown_offense
        pass:
          - if passing_reading(handler, normal_pass, card.passing) in (stolen, turnover): throw_pass(normal_pass, card)
        otherwise: nothing
    - replays += 1

add:
  cases:
    next_play:
      slowdown:
        about: It comes after the intentional foul, and before the fastbreak.
        before: run_out_the_clock
        if: slow_down(offense)
        do: slowdown_offense()

set:
  at_the_table:
    decisions: {slow_down: standing}
