format: 1
for: last-stone
id: RED
name: Red Foxes
players:
  - {name: Red Lead, Touch: 5-9, Aim: 7}
  - {name: Red Second, Touch: 5-9, Aim: 6-8}
  - {name: Red Third, Touch: 4-9, Aim: 6-8}
  - {name: Red Skip, Touch: 4-10, Aim: 5-9}
