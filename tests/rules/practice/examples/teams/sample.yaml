format: 1
for: practice
id: PLAIN
name: Plain
games: 80
season_margin: 0
players:
  - {name: Point, position: PG, games: 80, starts: 80, minutes: 36}
  - {name: Shooter, position: SG, games: 80, starts: 80, minutes: 34}
  - {name: Wing, position: SF, games: 80, starts: 60, minutes: 28}
  - {name: Forward, position: PF, games: 80, starts: 80, minutes: 32}
  - {name: Center, position: C, games: 80, starts: 80, minutes: 30}
  - {name: Sixth, position: SF, games: 80, starts: 20, minutes: 26}
  - {name: Seventh, position: PG, games: 80, starts: 0, minutes: 16}
  - {name: Eighth, position: C, games: 80, starts: 0, minutes: 14}
  - {name: Ninth, position: SG, games: 80, starts: 0, minutes: 10}
  - {name: Tenth, position: PF, games: 80, starts: 0, minutes: 8}
  - {name: Eleventh, position: SF, games: 80, starts: 0, minutes: 6}
