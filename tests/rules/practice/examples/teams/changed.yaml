format: 1
for: practice
id: MIXED
name: Mixed
games: 80
stays: Departed (1 of 2), Arrival (2 of 2)
players:
  - {name: Departed, position: SF, games: 55, starts: 55, minutes: 36}
  - {name: Lead Guard, position: PG, games: 78, starts: 78, minutes: 32}
  - {name: Off Guard, position: SG, games: 75, starts: 70, minutes: 30}
  - {name: Big Man, position: C, games: 70, starts: 70, minutes: 30}
  - {name: Stopgap, position: PF, games: 80, starts: 50, minutes: 24}
  - {name: Hurt Star, position: SF, games: 25, starts: 25, minutes: 34}
  - {name: Arrival, position: PF, games: 8, starts: 8, minutes: 36}
  - {name: Last Week, position: PG, games: 4, starts: 4, minutes: 33}
  - {name: Swingman, position: SF, games: 70, starts: 25, minutes: 22}
  - {name: Spare Guard, position: SG, games: 70, starts: 15, minutes: 20}
  - {name: Spare Wing, position: SF, games: 60, starts: 0, minutes: 18}
  - {name: Spare Big, position: C, games: 50, starts: 0, minutes: 10}
