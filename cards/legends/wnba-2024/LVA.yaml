format: 1
for: legends
id: LVA
name: Las Vegas Aces
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 5.5
home edge: -1.5
swing bonus: 6
Time shoot 2: 61
FT Shot: 83
OPG: 86.4
DPG: 80.9
Possessions: 78
Off Reb: 17 (-3)
2 pt: 52 (-2)
3 pt: 36 (1)
ANY OFFENSIVE: 0
FROM TURNOVER: 2
FROM STEAL: 1
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 6
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 1
FROM FOUL: 1
ANY DEFENSIVE: 0
