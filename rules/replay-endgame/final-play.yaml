format: 1
about: When the charts are used, and which one. The charts themselves are in charts/.
source: Final Play

state:
  inbounds_again:
    about: An entry sets this when it leaves time for another try.
    per: game
    start: false

values:
  within_reach:
    about: Tied, or behind by no more than one shot.
    given: {team: side}
    is: -lead(team) in 0 to (3 if three_point_line else 2)

decisions:
  call_final_play:
    about: A game asks this of a team that has just won the ball. Keeping it to the last period is our ruling.
    given: {team: side}
    asks: team
    question: Call a timeout, and inbound at half court for the final play?
    when: clock_expired and last_period and within_reach(team) and timeouts_left(team) > 0
    auto: true

plays:
  final_play:
    about: A technical free throw can change the margin, so the chart is picked afresh for each try.
    do:
      - take_timeout(offense)
      - announce final_play_drawn_up
      - repeat:
          - inbounds_again = false
          - cases:
              down_2_or_less:
                if: lead(offense) >= -2
                do: roll final_play_down_2_or_less
              down_3:
                if: within_reach(offense)
                do: roll final_play_down_3
              otherwise: beyond_one_shot()
          - if not inbounds_again: end final_play

  beyond_one_shot:
    about: These charts stop at three points. A game that has its own Down by 4 chart sets this play to roll it.
    source: What?
    do:
      - say: "One shot is no longer enough, and time runs out."

events:
  final_play_drawn_up:
    text: "The final play: {offense.id} inbound at half court, {'down {margin}' if margin > 0 else 'tied'}."

reactions:
  time_expires:
    about: However the final play ends, the score stands. If it is level there is overtime.
    after: final_play
    do: end period
