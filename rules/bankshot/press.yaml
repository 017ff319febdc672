format: 1
about: The book says when a Press result is read, but prints none. The four outcomes are ours.
source: Coaching Strategies

values:
  press_applies:
    given: {card: action_card}
    where:
      mark: card.press_mark
    cases:
      unmarked: {if: mark is none, is: false}
      one_rating_only: {if: mark.only is not none, is: defense.press_grade is mark.only}
      otherwise: defense.press_grade is not mark.except

plays:
  press_play:
    source: ours
    do:
      - let line = draw_unused_card().press_result
      - let spot = line.spot otherwise G1
      - depending on: line.outcome
        cases:
          steal: steal_ball(defense[spot], offense[spot])
          turnover: turn_over(offense[spot], 'trapped by the press')
          foul: common_foul(defense[spot], offense[spot], 'Backcourt foul')
          fast_break:
            - announce press_broken(offense)
            - break_offered = true

events:
  press_started:
    given: {team: side}
    text: "{team.id} pick up full court."
  press_broken:
    given: {team: side}
    text: "{team.id} break the press."
