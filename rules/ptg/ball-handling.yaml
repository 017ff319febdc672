format: 1
about: When there is no shot, the BH column; and from there, the defender's DEF column.
source: Ball Handling

labels:
  phase:
    about: Why the BH column is being read.
    are: [half_court, pressed, breaking]

values:
  handling_result:
    about: What the BH column says. The press and crashing the boards change it.
    given: {player: player, sum: number, phase: phase}
    is: player.BH[sum]
  defending_result:
    about: What the DEF column says. Tiring and playing loose change it.
    given: {defender: player, sum: number}
    is: defender.DEF_column[sum]
  offensive_foul_on:
    about: On OF/DF, the red numbers that put the foul on the ball handler.
    given: {player: player, phase: phase}
    is: player.BH.OF_DF.offensive

plays:
  read_bh_column:
    given: {dice: throw}
    do:
      - let result = handling_result(handler, handling_sum(dice), half_court)
      - if result is pass: pass_ball(dice.black)
      - else: other_bh_result(result, half_court)

  handling_sum:
    about: The sum for the BH column is read from the same throw as the Shot Indicator.
    given: {dice: throw}
    gives: number
    do: give dice.red + dice.blue

  other_bh_result:
    about: Every BH result but Pass.
    given: {result: handling, phase: phase}
    do:
      - depending on: result
        cases:
          defense: read_def_column(defender_of(handler))
          turnover: turn_over(handler)
          of_df: of_df_foul(defender_of(handler), phase)
          rare: rare_play()
          pass: nothing

  of_df_foul:
    about: The red die puts the foul on the ball handler or on his defender.
    source: The Player Cards
    given: {defender: player, phase: phase}
    do:
      - if roll red in offensive_foul_on(handler, phase): offensive_foul(handler)
      - else: common_foul(defender, handler)

  read_def_column:
    about: It takes a new sum.
    source: The Player Cards
    given: {defender: player}
    do:
      - depending on: defending_result(defender, roll 2d6)
        cases:
          pass: pass_to(roll possession_chart, assists = false)
          steal: steal_check(defender)
          foul_1: common_foul(defender, handler)
          foul_2: fouled_shot(handler, defender)
          basket: make_shot(handler, 2, passer, 'an easy one past {defender}')

  steal_check:
    source: The Player Cards
    given: {defender: player}
    do:
      - let line = defender.DEF_column.Steal
      - if line.auto or (count(line.steals) > 0 and roll blue in line.steals): steal_ball(defender, handler)
      - else: announce steal_failed(defender)

events:
  steal_failed:
    given: {defender: player}
    text: "{defender} reaches in, but {handler} holds on."
