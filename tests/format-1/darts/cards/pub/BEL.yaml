format: 1
for: darts
id: BEL
name: The Bell
players:
  - {name: Bell One, Aim: "5-8, 11 (7)", Nerve: 7, Rings: {1: "-", 2-5: S, 6: D}}
  - {name: Bell Two, Aim: 6-8, Rings: {1-6: S}}
