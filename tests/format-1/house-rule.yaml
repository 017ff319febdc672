format: 1
title: One of each kind of change
for: ptg
set:
  foul_limit: 5
rows:
  rebound_spot: {5: C}
add:
  fields:
    player_card:
      hands: {type: number, printed: Hands, default: 3}
  cases:
    next_throw:
      fumble:
        before: shot
        if: dice.red == 6 and dice.blue > handler.hands
        do: turn_over(handler, 'fumble')
replace:
  plays:
    jump_ball: give home
remove:
  modifiers: [tired_defense]
reactions:
  bounty: {on: stolen, do: thief.team.score += 1}
examples:
  the frozen rule is whole:
    given: {offense: away, handler: home.C}
    dice: throw 6 4 1 2
    run:
      - offense = jump_ball()
      - expect foul_limit == 5 and rebound_spot[5] is C and offense is home
      - next_throw()
    expect: home.C.tov == 1
