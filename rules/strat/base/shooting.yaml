format: 1
about: "Our reconstructed base game: choosing a shot, rolling it, and settling it. shot-readings.yaml reads the dice."
source: ours

labels:
  kind_of_shot: [outside, penetration, inside, fastbreak, three]
  kind_of_look:
    about: How a shot came about. A player's card gives `open_position`, and the deck `open_outside` and `switch`.
    are: [guarded, open_position, open_outside, switch, on_the_break]

state:
  look:
    about: How the shot under way came about.
    per: game
    type: kind_of_look
    start: guarded
    resets: play_started

values:
  stands_inside:
    about: Where he is for a position shot.
    given: {shooter: player}
    is: shooter.placed_inside
  position_shot_for:
    given: {shooter: player}
    gives: kind_of_shot
    cases:
      placed_inside: {if: stands_inside(shooter), is: inside}
      enough_stars: {if: shooter.Spots.stars >= last_discard.stars, is: outside}
      otherwise: penetration
  may_swap_for_three:
    given: {kind: kind_of_shot}
    is: kind is not fastbreak
  points_for:
    given: {kind: kind_of_shot}
    is: 3 if kind is three else 2

decisions:
  try_three:
    given: {shooter: player, kind: kind_of_shot}
    asks: offense
    question: "{shooter} has the shot ({kind}). Try a three instead?"
    when: three_point_line and may_swap_for_three(kind)
    auto: wants_three(shooter)
  shot_off_switch:
    source: Clarifications
    given: {shooter: player}
    asks: offense
    question: "The defense switches. Which shot does {shooter} take?"
    gives: kind_of_shot
    among: (outside, penetration, inside, three) if three_point_line else (outside, penetration, inside)
    auto: best_off_switch(shooter)

plays:
  position_shot:
    given: {shooter: player, how: kind_of_look = guarded}
    do:
      - look = how
      - shoot(shooter, position_shot_for(shooter))

  open_outside_shot:
    given: {shooter: player}
    do:
      - look = open_outside
      - shoot(shooter, outside)

  switch_shot:
    given: {shooter: player}
    do:
      - look = switch
      - roll_shot(shooter, shot_off_switch(shooter))

  shoot:
    given: {shooter: player, kind: kind_of_shot}
    do: roll_shot(shooter, three if try_three(shooter, kind) else kind)

  roll_shot:
    given: {shooter: player, kind: kind_of_shot}
    do:
      - let dice = throw_shot_dice()
      - announce shot_rolled(dice)
      - settle_shot(shooter, kind, dice)

  throw_shot_dice:
    gives: shot_dice
    do: give roll shot_dice

  settle_shot:
    given: {shooter: player, kind: kind_of_shot, dice: shot_dice}
    do:
      - let result = shot_result(shooter, kind, dice)
      - depending on: result
        cases:
          good, good_if_open: score_shot(shooter, kind)
          miss: contested_miss(shooter, kind, dice.black)
          replay: announce replayed(shooter)
          foul, good_and_foul, blocking_foul:
            - foul_shooter(acting_defender(roll foul_assignment(shooter)), shooter, kind, result)
          charge: offensive_foul(shooter)
          block: test_block(shot_defender(shooter), shooter, kind)
          inside_man: meet_inside_man(shooter, kind)
          free_basket: make_shot(shooter, points_for(kind), none, 'an uncontested shot')

  score_shot:
    paper: "Basket by {shooter} ({kind}), with the usual assist"
    given: {shooter: player, kind: kind_of_shot}
    do: make_shot(shooter, points_for(kind), find_passer(shooter), shot_words(shooter, kind))

  foul_shooter:
    about: A fouled three is worth three free throws.
    given: {fouler: player, shooter: player, kind: kind_of_shot, result: shot_reading}
    do:
      - if result is good_and_foul:
          - shooting_foul(fouler, shooter, points_for(kind), good = true, passer = find_passer(shooter))
      - else: shooting_foul(fouler, shooter, points_for(kind), good = false)

  free_throw_is_good:
    given: {shooter: player}
    gives: flag
    do: give roll check_die in shooter.FT

events:
  shot_rolled:
    about: The dice are on the table, and have yet to be read.
    given: {dice: shot_dice}
