format: 1
title: On the second night of a back-to-back, everyone tires four minutes sooner
for: ptg
source: ours

modifiers:
  short_rest:
    changes: Stamina
    when: player.team.back_to_back
    to: it worse by 4

examples:
  cookbook, only the team that played yesterday:
    given: {away.days_rest: 0, away.C.Stamina: 30, home.C.Stamina: 30}
    expect: [away.C.Stamina == 26, home.C.Stamina == 30]
