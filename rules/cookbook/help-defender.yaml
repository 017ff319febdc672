format: 1
title: On a 4, 5 or 6, a shooting foul is the center's, who came over to help
for: ptg
source: ours

reactions:
  help_defense:
    before: shooting_foul
    when: roll d6 >= 4
    do: fouler = defense.C

examples:
  cookbook, the center takes the guard's foul:
    dice: d6 4, ...
    run: shooting_foul(away.PG, home.PG, 2, false)
    expect: [away.C.pf == 1, away.PG.pf == 0]
