format: 1
title: After a 1, the next single position or fastbreak shot is a foul
for: strat
source: Additional Fouls

state:
  one_is_spent:
    about: Each 1 gives only one foul, though it stays on the table until the next shot.
    source: ours
    per: game
    start: false
    resets: shot_rolled

values:
  additional_foul_on:
    about: The previous results of the 20-sided die that give a foul.
    gives: range
    is: 1
  additional_foul_due: d20 in additional_foul_on and not one_is_spent

replace:
  plays:
    take_control:
      - original(section)
      - if additional_foul_due and not section.to_any:
          - one_is_spent = true
          - common_foul(acting_defender(defender_of(handler)), handler)
          - if loose_ball is not none: end next_play
          - control = left_of[control]

    fastbreak_shot_for:
      - if additional_foul_due:
          - one_is_spent = true
          - shooting_foul(acting_defender(fastbreak_defender), shooter, 2, good = false)
      - else: original(shooter)
