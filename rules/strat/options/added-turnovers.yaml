format: 1
title: Passing number 20 loses the ball, and so does 19 on a fastbreak
for: strat
source: Turnovers and Steals per Game Adjustment

values:
  normal_pass_lost_on: {gives: range, is: 20}
  fastbreak_pass_lost_on: 19-20
  stolen_or_turnover:
    about: The previous 20-sided die says which. It is 0 without that die, and then no turnovers are added.
    gives: play_reading
    is: stolen if d20 mod 2 == 0 else turnover

modifiers:
  normal_pass_goes_astray:
    changes: passing_reading
    when: kind is normal_pass and number in normal_pass_lost_on and d20 > 0
    to: stolen_or_turnover
  fastbreak_pass_goes_astray:
    changes: passing_reading
    after: normal_pass_goes_astray
    when: kind is fastbreak_pass and number in fastbreak_pass_lost_on and d20 > 0
    to: stolen_or_turnover
  pass_to_any_goes_astray:
    changes: pass_to_any_reading
    when: number in normal_pass_lost_on and d20 > 0
    to: stolen_or_turnover
