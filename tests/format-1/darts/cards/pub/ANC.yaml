format: 1
for: darts
id: ANC
name: The Anchor
players:
  - {name: Anchor One, Aim: "5-8, 11 (7)", Nerve: 7, Rings: {1: "-", 2-5: S, 6: D}}
  - {name: Anchor Two, Aim: 6-8, Rings: {1-6: S}}
