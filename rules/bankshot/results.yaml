format: 1
about: What each result on a player card does. Assists have a file of their own.
source: Player Card Explanation

values:
  fouled_three_on:
    about: The 2d6 totals on which a fouled shot may be a three.
    gives: range
    is: 3
  height_gap:
    about: A defender who gives up this many inches, or more, forces the miss but has no block.
    is: 3
  too_short_to_block:
    given: {blocker: player, shooter: player}
    cases:
      both_known:
        if: blocker.height is not none and shooter.height is not none
        is: shooter.height.in_inches - blocker.height.in_inches >= height_gap
      otherwise: false

plays:
  shot_points:
    about: Whether a shot is a two or a three, by the 3P range on the shooter's own card.
    given: {threes: three_range or none}
    gives: number
    do:
      - if threes is none or not three_point_line: give 2
      - let sum = roll_2d6()
      - if sum == threes.chancy: give 3 if roll_three_percent() <= threes.percent else 2
      - give 3 if sum in threes.sure else 2

  roll_three_percent:
    about: The roll for the 37 of 12%37. The option percent-by-card reads it from a card.
    gives: number
    do: give roll_percent()

  basket_result:
    given: {is_assisted: flag}
    do:
      - let points = shot_points(attacker.basket_threes)
      - if is_assisted: make_shot(attacker, points, find_passer(attacker, draw_assist_card().assisted_by))
      - else: make_shot(attacker, points)

  missed_result: miss_shot(attacker, shot_points(attacker.missed_threes))

  foul_result: common_foul(defender, attacker, 'Intentional foul' if fouling_on_purpose else 'Foul')

  foul_while_shooting:
    given: {fouler: player, shooter: player}
    do:
      - let shot = shooter.shooting[roll_percent()]
      - let may_be_three = roll_2d6() in fouled_three_on and three_point_line
      - let points = 3 if may_be_three and shot in (good_three, missed_three) else 2
      - shooting_foul(fouler, shooter, points, shot in (good_three, good_two))

  turnover_result:
    about: One throw of the 2d6 serves for Off Foul and for Steal.
    given: {section: card_section, row: reading, percent: number}
    do:
      - let sum = roll_2d6()
      - cases:
          off_foul:
            if: sum in row.off_foul
            do: off_foul_result()
          defense_steal:
            if: section is defense_section and sum in row.steal
            do:
              - break_offered = percent == band(defender.DEFENSE, percent).highest
              - steal_ball(defender, attacker)
          offense_steal:
            if: section is offense_section and sum in defender.steal_range
            do: steal_ball(defender, attacker)
          otherwise: plain_turnover(attacker)

  off_foul_result:
    - if stalling and stall_counts: turn_over(offense.stand_in, 'shot-clock violation')
    - else: offensive_foul(attacker)

  plain_turnover:
    about: One that is neither a steal nor a foul. The option turnover-types names it.
    given: {player: player}
    do: turn_over(player)

  block_result:
    - if too_short_to_block(defender, attacker): miss_shot(attacker, 2, 'a shot altered by {defender}')
    - else:
        - block_shot(attacker, defender)
        - last_blocker = defender

  pass_ball:
    about: If the 2d6 finds nobody else, the attacker keeps the ball and rolls again.
    given: {row: reading}
    do:
      - let sum = roll_2d6()
      - let target = first r in (row.receivers otherwise ()) where sum in r.rolls otherwise none
      - if target is not none and teammate_at(attacker, target.spot) is not attacker:
          - announce passed(attacker, teammate_at(attacker, target.spot))
          - attacker = teammate_at(attacker, target.spot)
          - if not defender_is_named: defender = defender_of(attacker)

events:
  passed:
    given: {passer: player, receiver: player}
    text: "{passer} gives it up to {receiver}."
