format: 1
about: Shots and free throws. `roll_under` is a roll against a percentage, which coaching points may move.
source: What Can Happen on a Play

values:
  shot_percent:
    given: {points: number}
    is: two_point_percent(offense) if points == 2 else three_point_percent(offense)

plays:
  two_or_three:
    about: It gives what the shot is worth.
    paper: 2 or 3 (roll for which)
    gives: number
    do:
      - cases:
          called:
            if: called_shot is not none
            do: give called_shot
          no_line:
            if: not three_point_line
            do: give 2
          otherwise: give 2 if adjust_shot_type(roll d100) <= two_share(offense) else 3

  field_goal_attempt:
    about: Only a Special gives a `bonus` to the percentage, or `words` for the shot.
    paper: Shot for {points}<, adding {bonus} to the percentage>
    given: {points: number, bonus: number = 0, words: text or none = none}
    do:
      - if roll_under(offense, shot_percent(points) + bonus, two_point_roll if points == 2 else three_point_roll):
          - make_shot(offense.stand_in, points, shot = words)
      - else: miss_shot(offense.stand_in, points, words)

  fouled_shot:
    paper: "Fouled on a shot for {points}: roll the shot, then free throws"
    given: {points: number}
    do:
      - let good = roll_under(offense, shot_percent(points), fouled_shot_roll)
      - shooting_foul(defense.stand_in, offense.stand_in, points, good)

  free_throw_is_good:
    given: {shooter: player}
    gives: flag
    do: give roll_under(shooter.team, free_throw_percent(shooter.team), free_throw_roll)
