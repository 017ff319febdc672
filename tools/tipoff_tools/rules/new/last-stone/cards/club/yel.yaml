format: 1
for: last-stone
id: YEL
name: Yellow Jackets
players:
  - {name: Yellow Lead, Touch: 6-8, Aim: 6-7}
  - {name: Yellow Second, Touch: 5-8, Aim: 6-8}
  - {name: Yellow Third, Touch: 6-9, Aim: 6-9}
  - {name: Yellow Skip, Touch: 5-9, Aim: 5-9}
