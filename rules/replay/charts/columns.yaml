format: 1
about: Our own six columns. The red die picks one. Columns 1 to 3 are shots, and are in shooting.yaml.
source: ours

labels:
  kind_of_attack: [challenged_shot, at_the_rim, plain_shot, pressure, one_on_one, contact]

charts:
  offense_column:
    roll: red_die
    gives: kind_of_attack
    rows:
      1: challenged_shot
      2: at_the_rim
      3: plain_shot
      4: pressure
      5: one_on_one
      6: contact

values:
  charge_on_blue:
    about: One on one, a white die above his ballhandling is an offensive foul on these blue numbers.
    is: 1-2

plays:
  pressure:
    given: {attacker: player, defender: player, dice: three_dice}
    do:
      - cases:
          steal:
            if: dice.blue_die > defender.column_4
            do: pick_off_pass(defender, attacker)
          turnover:
            if: dice.white_die > attacker.ballhandling
            do: turn_over(attacker)
          otherwise: jump_shot(attacker, defender, roll three_dice)

  pick_off_pass:
    about: A helper may be the thief, and a teammate's pass may be to blame.
    paper: Steal by the defender on {attacker}, or by a helper
    given: {defender: player, attacker: player}
    do:
      - let helpers = defense.lineup without defender
      - let thief = count_off_a_roll(helpers, (p.help_steals for p in helpers)) otherwise defender
      - let passers = offense.lineup without attacker
      - steal_ball(thief, count_off_a_roll(passers, (p.giveaways for p in passers)) otherwise attacker)

  one_on_one:
    given: {attacker: player, defender: player, dice: three_dice}
    do:
      - cases:
          shooting_foul:
            if: dice.white_die <= attacker.draws_fouls and dice.blue_die > defender.column_6
            do: fouled_shot(attacker, defender)
          charge:
            if: dice.white_die > attacker.ballhandling and dice.blue_die in charge_on_blue
            do: offensive_foul(attacker)
          otherwise: jump_shot(attacker, defender, roll three_dice)

  contact:
    given: {attacker: player, defender: player, dice: three_dice}
    do:
      - cases:
          shooting_foul:
            if: dice.white_die <= attacker.draws_fouls
            do: fouled_shot(attacker, defender)
          common_foul:
            if: dice.blue_die > defender.column_6
            do: common_foul(defender, attacker)
          otherwise: jump_shot(attacker, defender, roll three_dice)
