format: 1
source: Field Goal Attempts

labels:
  kind_of_shot:
    are:
      regular: regular shot
      hurried_shot: hurried shot
      forced: forced three
      fouled: fouled shot
      great_pass: shot off a great pass
      fast_break: fast-break shot
      put_back: put-back

values:
  three_number:
    about: A shot is a three when the white die is this or less.
    given: {shooter: player}
    is: shooter.OFF.three if three_point_line else 0
  two_point_range:
    about: The range before the comma.
    given: {shooter: player, shot: kind_of_shot}
    is: shooter.2PT.main
  three_point_range:
    about: The range before the comma.
    given: {shooter: player, shot: kind_of_shot}
    is: shooter.3PT.main
  keeps_extras:
    about: Whether the numbers after the comma are good.
    given: {shooter: player, shot: kind_of_shot}
    is: shot is not fouled
  two_is_good:
    given: {shooter: player, shot: kind_of_shot, sum: number}
    is: sum in two_point_range(shooter, shot) or (sum in shooter.2PT.extras and keeps_extras(shooter, shot))
  three_is_good:
    given: {shooter: player, shot: kind_of_shot, sum: number}
    is: sum in three_point_range(shooter, shot) or (sum in shooter.3PT.extras and keeps_extras(shooter, shot))

  def_line_counts:
    about: Whether the defender's DEF line counts against this two.
    given: {defender: player, shot: kind_of_shot}
    is: shot is not great_pass
  def_number:
    about: A good two on exactly this sum misses.
    given: {defender: player}
    is: defender.DEF.stops
  stopper_seconds: {source: Defensive Stoppers, is: 6:00}
  stopper_margin: {source: Defensive Stoppers, is: 12}
  stopper_is_on:
    about: Whether a 6* counts, as it does late in a close game and all through overtime.
    source: Defensive Stoppers
    given: {defender: player}
    is: overtime or (last_period and seconds_left <= stopper_seconds and margin <= stopper_margin)

plays:
  field_goal_attempt:
    given: {dice: throw}
    do:
      - let shot = hurried_shot if hurried else regular
      - if shot_came_at_once: passer = first_throw_passer(dice)
      - cases:
          three:
            if: dice.white <= three_number(handler)
            do: three_point_try(handler, shot_dice(dice), shot)
          forced_three:
            if: forcing_three and dice.white <= forced_three_number(handler)
            do: three_point_try(handler, shot_dice(dice), forced)
          heave:
            if: try_a_three(handler)
            do: heave(handler)
          otherwise: two_point_try(handler, defender_of(handler), shot_dice(dice), shot)

  shot_dice:
    about: The sum for a shot is read from the same throw as the Shot Indicator.
    given: {dice: throw}
    gives: pair
    do: give pair(dice.red, dice.blue)

  three_point_try:
    given: {shooter: player, dice: pair, shot: kind_of_shot = regular}
    do:
      - if three_is_good(shooter, shot, dice.red + dice.blue): make_shot(shooter, 3, passer, shot_words[shot])
      - else: miss_shot(shooter, 3, shot_words[shot])

  two_point_try:
    given: {shooter: player, defender: player, dice: pair, shot: kind_of_shot = regular}
    do:
      - let sum = dice.red + dice.blue
      - cases:
          fouled:
            if: sum == shooter.2PT.foul
            do: fouled_shot(shooter, defender)
          missed:
            if: not two_is_good(shooter, shot, sum)
            do: miss_shot(shooter, 2, shot_words[shot])
          stopped:
            if: sum == def_number(defender) and def_line_counts(defender, shot)
            do:
              - if dice.red <= defender.DEF.block: block_shot(shooter, defender)
              - else: miss_shot(shooter, 2, 'a shot contested by {defender}')
          stopper:
            if: sum == defender.DEF.stopper and stopper_is_on(defender) and def_line_counts(defender, shot)
            do: miss_shot(shooter, 2, 'a shot smothered by {defender}')
          otherwise: make_shot(shooter, 2, passer, shot_words[shot])

  fouled_shot:
    about: A new sum, against the main range alone. The defender's DEF number does not count.
    paper: "Foul by {defender}: {shooter} shoots a two on a new sum, main range only, then free throws"
    given: {shooter: player, defender: player}
    do:
      - let good = two_is_good(shooter, fouled, roll 2d6)
      - shooting_foul(defender, shooter, 2, good, passer)

charts:
  shot_words:
    about: What the play-by-play calls each kind of shot.
    source: ours
    over: kind_of_shot
    gives: text or none
    quiet: true
    rows:
      hurried_shot: a hurried shot
      forced: a forced three
      great_pass: an open look
      fast_break: a layup on the break
      put_back: a put-back
      otherwise: none
