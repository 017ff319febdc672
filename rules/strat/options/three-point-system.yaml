format: 1
title: A three is forced unless the previous 20-sided die is within the shooter's 3-Pt rating
about: The formula for the rating is in three-point-ratings.yaml.
for: strat
source: Three-Point Shot Attempts System

state:
  forced_three: {per: game, start: false}

values:
  would_be_forced:
    given: {shooter: player}
    is: d20 > shooter.three_rating and look is not switch

decisions:
  trade_dazzler:
    source: Clarifications
    given: {shooter: player}
    asks: offense
    question: "{shooter} has a sure two. Try a {'forced ' if would_be_forced(shooter) else ''}three instead?"
    when: three_point_line
    auto: only_a_three_will_do

reactions:
  check_three_rating:
    before: roll_shot
    do: forced_three = kind is three and would_be_forced(shooter)

modifiers:
  forced_three_misses_on_d:
    changes: automatic_miss
    when: forced_three and face is D
    to: true
  forced_three_words:
    source: ours
    changes: shot_words
    when: forced_three
    to: "'a forced three'"
  coach_seldom_forces:
    source: ours
    changes: wants_three
    when: would_be_forced(shooter)
    to: only_a_three_will_do
  coach_makes_up_for_lost_chances:
    source: ours
    changes: appetite_for_threes
    when: d20 > 0 and look is not switch
    to: it * 20 / shooter.three_rating

set:
  try_three:
    question: "{shooter} has the shot ({kind}). {'Force' if would_be_forced(shooter) else 'Try'} a three instead?"
  at_the_table:
    decisions: {trade_dazzler: advised}

replace:
  plays:
    dazzler_to:
      source: Clarifications
      do:
        - if trade_dazzler(receiver): roll_shot(receiver, three)
        - else: original(receiver)
