# The team player card that the rule book prints. It shows no Fast Break, Press or Pace rating, so those are average.
format: 1
for: bankshot
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
stand_in:
  OFFENSE:
    00-06: G Foul
    07-48: "G Missed (3P: 8-11)"
    49-57: G Foul while shooting
    58-68: "G Turnover (Off Foul: 6)"
    69-78: 7-12 Assist
    79-99: "Basket (3P: 9-11) [A: 79-90]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-08
  2PG: 09-32
  3PM: 33-59
  2PM: 60-99
  G: 82
  GS: 82
  MP: 242
  DEFENSE:
    00-11: "Turnover (Steal: 7-12)"
    12-18: Foul while shooting
    19-46: Missed
    47-55: Foul
    56-64: Block
    65-99: "Basket [A: 65-83]"
