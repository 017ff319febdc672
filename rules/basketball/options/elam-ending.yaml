format: 1
title: With four minutes left the clock goes off, and the first to the leading score plus 8 wins
for: basketball
source: ours

values:
  target_margin: 8
  clock_goes_off_at: 4:00

state:
  target: {per: game, type: number or none}

reactions:
  set_target:
    before: possession
    when: target is none and last_period and seconds_left <= clock_goes_off_at
    do:
      - target = leading_score + target_margin
      - clock_runs = false
      - say: "The clock is off. First to {target} wins."
  target_reached:
    on: scored
    when: target is not none and leading_score >= target
    do: end game
