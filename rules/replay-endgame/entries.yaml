format: 1
about: The gray entries that are more than a plain shot. By our ruling, a roll equal to a rating counts as lower.
source: Final Play

charts:
  lob_position:
    roll: one_die
    gives: replay_position
    rows: {1: PF, 2: SF, 3: C, 4: PG, 5: SG, 6: SF}

values:
  fumbled_catch_adjustment: -10
  double_screen_adjustment: +10

plays:
  lob_to_the_rim:
    about: Rolls 16 and 61, when tied or down 2 or less.
    paper: Roll the lob position. If the defender has the better jump, a steal. Otherwise one die against Column 2
    do:
      - let position = roll lob_position
      - let attacker = player_at(offense, position)
      - let defender = player_at(defense, position)
      - if jump_battle(attacker, defender) is defense: steal_ball(defender, attacker)
      - else: settle_final_shot(attacker, 2, roll one_die in attacker.replay_column_2, 'the alley-oop')

  jump_battle:
    about: A tie goes to the home team. On neutral ground, by our ruling, an even roll settles it.
    given: {attacker: player, defender: player}
    gives: side
    do:
      - if attacker.replay_jump > defender.replay_jump: give offense
      - if attacker.replay_jump < defender.replay_jump: give defense
      - give hca_roll() if neutral else home

  three_with_foul_check:
    about: Roll 12, when down 3. Chart 2 names no defender, so by our ruling it is the shooter's own man.
    paper: Unchallenged three, shooter from Chart 2. One die above his defender's Column 6 is a foul
    do:
      - let shooter = read_shooter(chart_2, roll three_dice, 3)
      - let defender = defender_of(shooter)
      - let good = roll_against(shooter.replay_3PT)
      - if roll one_die > defender.replay_column_6: shooting_foul(defender, shooter, 3, good)
      - else: settle_final_shot(shooter, 3, good, 'an open three')

  loose_inbounds_pass:
    about: Roll 16, when down 3.
    paper: >
      Chart 1 names both players. One die above the defender's Column 4 is a steal. Otherwise a three at
      {fumbled_catch_adjustment}
    do:
      - let dice = roll three_dice
      - let attacker = read_shooter(chart_1, dice, 3)
      - let defender = final_defender(chart_1_defender(best_ball_thieves)[dice.blue_die])
      - if roll one_die > defender.replay_column_4: steal_ball(defender, attacker)
      - else: final_shot(attacker, 3, fumbled_catch_adjustment, 'an off-balance three')

  poke_at_the_ball:
    about: Roll 61, when down 3.
    paper: >
      Chart 1 names both players. One die above the attacker's ballhandling is a steal. Otherwise an unchallenged
      three
    do:
      - let dice = roll three_dice
      - let attacker = read_shooter(chart_1, dice, 3)
      - let defender = final_defender(chart_1_defender(best_ball_thieves)[dice.blue_die])
      - if roll one_die > attacker.replay_ballhandling: steal_ball(defender, attacker)
      - else: final_shot(attacker, 3, 0, 'an open three')

  double_screen:
    about: Roll 65, when down 3.
    paper: Three by the best three-point shooter, adding {double_screen_adjustment}
    do: final_shot(final_shooter(best_three_point_shooters, 3), 3, double_screen_adjustment, 'a wide-open three')
