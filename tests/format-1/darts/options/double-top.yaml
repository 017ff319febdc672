format: 1
title: The outer ring counts twice
for: darts
modifiers:
  doubled: {changes: worth, when: struck is double, to: it * 2}
reactions:
  cheer: {on: hit, when: points >= 40, do: {say: What a dart!}}
