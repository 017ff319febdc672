format: 1
about: Our own shots, blocks, assists and free throws. Defense uses the two adjustment tables of the End Game Charts.
source: ours

values:
  fouled_shot_adjustment:
    about: What being fouled does to the shooter's 2PT.
    is: -20

plays:
  jump_shot:
    about: The defender's Column 1 counts against any two. Team defense counts only against a challenged three.
    given: {shooter: player, defender: player, dice: three_dice, challenged: flag = false}
    do:
      - if dice.white_die <= shooter.threes and three_point_line: three_point_try(shooter, challenged)
      - else if roll_against(shooter.2PT, challenged_two_adjustment[defender.column_1]):
          - make_shot(shooter, 2, find_passer(shooter))
      - else: missed_two(shooter, defender, dice)

  three_point_try:
    given: {shooter: player, challenged: flag}
    do:
      - let shot = 'a contested three' if challenged else none
      - if roll_against(shooter.3PT, challenged_three_adjustment[defense.three_defense] if challenged else 0):
          - make_shot(shooter, 3, find_passer(shooter), shot)
      - else: miss_shot(shooter, 3, shot)

  shot_at_the_rim:
    given: {shooter: player, defender: player, dice: three_dice}
    do:
      - if dice.white_die in shooter.column_2: make_shot(shooter, 2, find_passer(shooter), 'a shot at the rim')
      - else: missed_two(shooter, defender, dice, 'a shot at the rim')

  missed_two:
    given: {shooter: player, defender: player, dice: three_dice, shot: text or none = none}
    do:
      - if dice.blue_die <= defender.blocks: block_shot(shooter, defender)
      - else: miss_shot(shooter, 2, shot)

  fouled_shot:
    given: {shooter: player, defender: player}
    do:
      - let good = roll_against(shooter.2PT, fouled_shot_adjustment)
      - shooting_foul(defender, shooter, 2, good, find_passer(shooter) if good else none)

  find_passer:
    about: Count one roll off against the teammates' assist ratings, from PG to C. If any is left, nobody assisted.
    given: {shooter: player}
    gives: player or none
    do:
      - let left = chances_in(roll red_white)
      - for teammate in offense.lineup where teammate is not shooter:
          - left -= teammate.assists
          - if left <= 0: give teammate
      - give none

  free_throw_is_good:
    given: {shooter: player}
    gives: flag
    do: give roll_against(shooter.FT)
