format: 1
for: last-stone
id: GRN
name: Green Frogs
players:
  - {name: Green Lead, Touch: 6-8, Aim: 7}
  - {name: Green Second, Touch: 6-8, Aim: 6-7}
  - {name: Green Third, Touch: 6-9, Aim: 6-8}
  - {name: Green Skip, Touch: 3-11, Aim: 4-10}
