format: 1
about: Our own shots, blocks, assists and free throws. Defense uses the two adjustment tables of the End Game Charts.
source: ours

values:
  fouled_shot_adjustment:
    about: What being fouled does to the shooter's 2PT.
    is: -20
  help_block_on_blue: {gives: range, is: 6}
  shoots_a_three:
    given: {shooter: player, dice: three_dice}
    cases:
      no_line: {if: not three_point_line, is: false}
      on_the_edge: {if: dice.white_die == shooter.threes + 1, is: dice.blue_die <= shooter.extra_threes}
      otherwise: dice.white_die <= shooter.threes

plays:
  jump_shot:
    about: The defender's Column 1 counts against any two. Team defense counts only against a challenged three.
    given: {shooter: player, defender: player, dice: three_dice, challenged: flag = false}
    do:
      - if shoots_a_three(shooter, dice): three_point_try(shooter, challenged)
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
      - let blocker = find_blocker(defender, dice.blue_die)
      - if blocker is not none: block_shot(shooter, blocker)
      - else: miss_shot(shooter, 2, shot)

  find_blocker:
    given: {defender: player, blue: number}
    gives: player or none
    do:
      - if blue <= defender.blocks: give defender
      - if blue not in help_block_on_blue: give none
      - let helpers = defense.lineup without defender
      - give count_off_a_roll(helpers, (p.help_blocks for p in helpers))

  fouled_shot:
    about: The foul is the shooter's own man's, unless a teammate came over to help.
    given: {shooter: player, defender: player}
    do:
      - let good = roll_against(shooter.2PT, fouled_shot_adjustment)
      - let helpers = defense.lineup without defender
      - let fouler = count_off_a_roll(helpers, (p.help_fouls for p in helpers)) otherwise defender
      - shooting_foul(fouler, shooter, 2, good, find_passer(shooter) if good else none)

  find_passer:
    about: Who gets the assist, by the teammates' ratings. It may be nobody.
    paper: whoever the assist ratings pick
    given: {shooter: player}
    gives: player or none
    do:
      - let teammates = offense.lineup without shooter
      - give count_off_a_roll(teammates, (p.assists for p in teammates))

  count_off_a_roll:
    about: Count a roll's chances in 36 off against the ratings, from PG to C. If any are left, it picks nobody.
    given: {players: list of player, ratings: list of number}
    gives: player or none
    do:
      - if total(ratings) == 0: give none
      - give count_off(chances_in(roll red_white), players, ratings)

  free_throw_is_good:
    given: {shooter: player}
    gives: flag
    do: give roll_against(shooter.FT)
