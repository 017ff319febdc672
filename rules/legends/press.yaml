format: 1
source: What Can You Do as a Coach?

state:
  pressing:
    about: A press lasts until it is called off, even from one period to the next.
    per: side
    start: false

decisions:
  declare_press:
    given: {team: side}
    asks: team
    question: Press?
    auto: worth_pressing(team)
  call_off_press:
    given: {team: side}
    asks: team
    question: Call off the press?
    auto: not worth_pressing(team)

plays:
  choose_defense:
    - let team = defense
    - if team.pressing:
        - if call_off_press(team):
            - team.pressing = false
            - announce press_called_off(team)
    - else if declare_press(team):
        - team.pressing = true
        - announce press_declared(team)

modifiers:
  press_doubles_cubes:
    changes: box_step
    when: defense.pressing and (box is to_steal or box is to_foul)
    to: 2 * it

events:
  press_declared:
    given: {team: side}
    text: "{team.id} go to a press."
  press_called_off:
    given: {team: side}
    text: "{team.id} call off the press."
