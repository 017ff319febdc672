format: 1
source: What Can You Do as a Coach?

state:
  pressing: {per: side, start: false}

decisions:
  press:
    about: It is asked before every action roll, and a no calls the press off.
    given: {team: side}
    asks: team
    question: Press?
    auto: worth_pressing(team)

plays:
  offer_press:
    - let was_pressing = defense.pressing
    - defense.pressing = press(defense)
    - if defense.pressing and not was_pressing: announce press_started(defense)
    - else if was_pressing and not defense.pressing: announce press_called_off(defense)

modifiers:
  press_doubles_cubes:
    changes: box_step
    when: defense.pressing and (box is to_steal or box is to_foul)
    to: 2 * it

events:
  press_started:
    given: {team: side}
    text: "{team.id} go to a press."
  press_called_off:
    given: {team: side}
    text: "{team.id} call off the press."
