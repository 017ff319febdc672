format: 1
title: On a first-throw basket, a teammate with a great-pass number has the assist whatever the white die
for: ptg
source: Assists

modifiers:
  great_passers_get_assists:
    changes: gets_assist
    when: count(teammate.BH.Pass.great) > 0
    to: true
