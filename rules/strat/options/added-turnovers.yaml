format: 1
title: Passing number 20 loses the ball, and so does 19 on a fastbreak
for: strat
source: Turnovers and Steals per Game Adjustment

values:
  stolen_or_turnover:
    gives: play_reading
    is: stolen if d20 mod 2 == 0 else turnover

modifiers:
  normal_pass_goes_astray:
    changes: passing_reading
    when: kind is normal_pass and number == 20 and d20 > 0
    to: stolen_or_turnover
  fastbreak_pass_goes_astray:
    changes: passing_reading
    after: normal_pass_goes_astray
    when: kind is fastbreak_pass and number in 19-20 and d20 > 0
    to: stolen_or_turnover
  pass_to_any_goes_astray:
    changes: free_pass_reading
    when: number == 20 and d20 > 0
    to: stolen_or_turnover
