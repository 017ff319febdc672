format: 1
about: The end of a period.
source: Player Card Explanation

values:
  heave_is_good_on: 0-3
  heaver:
    about: Of several players marked Heave, the one with the highest scoring rating.
    is: best p in offense.lineup where p.heave by p.scoring otherwise none

decisions:
  try_a_heave:
    about: A team that has no use for the points may hold the ball.
    source: ours
    given: {shooter: player}
    asks: shooter.team
    question: "Have {shooter} heave it from half court?"
    auto: not runs_out_the_clock(shooter.team)

plays:
  period_runs_out:
    about: The last card has gone, and the offense has the ball with no card to play it on.
    do:
      - let shooter = heaver
      - if shooter is not none and try_a_heave(shooter): heave(shooter)
      - end period

  heave:
    given: {shooter: player}
    do:
      - let points = 3 if three_point_line else 2
      - if roll_percent() in heave_is_good_on: make_last_shot(shooter, points, shot = 'a heave from half court')
      - else: miss_shot(shooter, points, 'a heave from half court')
