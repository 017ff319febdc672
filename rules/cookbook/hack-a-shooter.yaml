format: 1
title: A trailing coach fouls while a poor free-throw shooter is on the floor
about: In the fourth quarter, until its last two minutes. Poor is under 60%, and a chance runs from 0 to 1.
for: bankshot
source: ours

modifiers:
  send_them_to_the_line:
    changes: choose_defense
    when: >
      period == 4 and seconds_left > 2:00 and lead(team) < 0
      and any p in team.opponent.lineup where free_throw_chance(p) < 0.6
    to: intentional_foul

examples:
  the visitors foul a center who never makes one:
    given: {period: 4, home.score: 5, home.C.OFFENSE: {00-99: Missed}}
    run: choose_strategies()
    expect: away.defense_plan is intentional_foul
  and play it straight in the last two minutes:
    given: {period: 4, seconds_left: 120, home.score: 5, home.C.OFFENSE: {00-99: Missed}}
    run: choose_strategies()
    expect: away.defense_plan is not intentional_foul
