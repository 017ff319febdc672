format: 1
for: last-stone
id: BLU
name: Blue Herons
players:
  - {name: Blue Lead, Touch: 5-9, Aim: 6-7}
  - {name: Blue Second, Touch: 5-9, Aim: 6-8}
  - {name: Blue Third, Touch: 5-9, Aim: 5-8}
  - {name: Blue Skip, Touch: 5-9, Aim: 5-8}
