format: 1
about: >
  Our own Specials Chart. The rule book calls for one and does not print it. As the book asks, 1-50 helps the
  offense and 51-100 the defense. After an entry that leaves it the ball, the offense rolls again.
  Rolls 34-40 and 61-67 are worth more to the home team.
source: ours

charts:
  specials_chart:
    roll: d100
    rows:
      1:
        text: "The {defense.id} coach storms onto the floor: a technical foul."
        do: technical_foul(defense)
      2:
        text: "{offense.id} break away, and are hauled down from behind."
        do: flagrant_foul()
      3-4:
        text: "{defense.id} touch the ball on its way down. Goaltending."
        do: make_shot(offense.stand_in, 2, shot = 'a goaltended shot')
      5-7:
        text: "{offense.id} throw a lob toward the rim."
        do: field_goal_attempt(2, 30, 'an alley-oop')
      8-11:
        text: "{offense.id} cut through the back door."
        do: field_goal_attempt(2, 20, 'an open layup')
      12-15:
        text: "{offense.id} get out ahead of the defense."
        do: field_goal_attempt(2, 15, 'a layup on the break')
      16-19:
        text: "{offense.id} swing the ball until the defense runs out of legs."
        do: field_goal_attempt(two_or_three(), 10)
      20-22:
        text: "{defense.id} bite on a pump fake."
        do: fouled_shot(2)
      23-25:
        text: "{defense.id} grab a cutter away from the ball."
        do: common_foul(defense.stand_in, offense.stand_in)
      26-27:
        text: "{offense.id} tighten up their passing: a FROM TURNOVER cube."
        do: add_cubes(offense, from_turnover)
      28-29:
        text: "{offense.id} bring on a second ball handler: a FROM STEAL cube."
        do: add_cubes(offense, from_steal)
      30-31:
        text: "{offense.id} draw the shot blocker away from the rim: two FROM BLOCK cubes."
        do: add_cubes(offense, from_block, 2)
      32-33:
        text: "{offense.id} start to attack the paint: a TO FOUL cube."
        do: add_cubes(offense, to_foul)
      34-40:
        text: "{offense.id} dive on a loose ball and keep it."
        do: cheer(offense)
      41-42:
        text: "{offense.id} save the ball from the second row: momentum 2 their way."
        do: gain_momentum(offense, 2)
      43-47:
        text: "{offense.id} push the pace: +1 possession."
        do: change_possessions(1)
      48-50:
        text: "It is end-to-end stuff: +2 possessions."
        do: change_possessions(2)
      51-53:
        text: "The game slows to a grind: -2 possessions."
        do: change_possessions(-2)
      54-58:
        text: "{defense.id} make them work for every pass: -1 possession."
        do: change_possessions(-1)
      59-60:
        text: "{defense.id} knock it into the backcourt: momentum 2 their way."
        do: gain_momentum(defense, 2)
      61-67:
        text: "{defense.id} blow up the play and force a reset."
        do: cheer(defense)
      68-69:
        text: "{defense.id} start to move their feet: a FROM FOUL cube."
        do: add_cubes(defense, from_foul)
      70-71:
        text: "{defense.id} go to a bigger lineup: two TO BLOCK cubes."
        do: add_cubes(defense, to_block, 2)
      72-73:
        text: "{defense.id} begin to jump the passing lanes: a TO STEAL cube."
        do: add_cubes(defense, to_steal)
      74-75:
        text: "{defense.id} spring a trap in the corner: a TO TURNOVER cube."
        do: add_cubes(defense, to_turnover)
      76-79:
        text: "{defense.id} tie up the ball. Jump ball."
        do: held_ball()
      80-84:
        text: "{defense.id} close out hard."
        do: field_goal_attempt(two_or_three(), -10)
      85-89:
        text: "{defense.id} wall off the lane."
        do: field_goal_attempt(2, -15, 'an off-balance runner')
      90-92:
        text: "{offense.id} find nothing, and time is short."
        do: field_goal_attempt(two_or_three(), -20, 'a desperate heave')
      93-94:
        text: "{defense.id} deny every pass."
        do: turn_over(offense.stand_in, 'a five-second count')
      95-96:
        text: "{defense.id} slide over and take the charge."
        do: offensive_foul(offense.stand_in)
      97-98:
        text: "{defense.id} read the play before it starts."
        do: steal_ball(defense.stand_in, offense.stand_in)
      99:
        text: "{offense.id} think they have a layup, but help is coming."
        do: block_shot(offense.stand_in, defense.stand_in)
      100:
        text: "The {offense.id} coach says one word too many: a technical foul."
        do: technical_foul(offense)
