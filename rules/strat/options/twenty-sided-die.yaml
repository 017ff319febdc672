format: 1
title: Every shot is rolled with a 20-sided die as well
about: Without it, the rules that read the die do nothing.
for: strat
source: 20-Sided Die

dice:
  twenty_sided: 20
  expert_dice: {of: [black, whites, twenty_sided]}

set:
  throw_shot_dice:
    - let dice = roll expert_dice
    - d20 = dice.twenty_sided
    - give shot_dice(dice.black, dice.whites)

reactions:
  first_d20:
    about: One roll before the tip, so that the first play has a previous result.
    source: ours
    after: warm_up
    when: d20 == 0
    do: d20 = roll twenty_sided
