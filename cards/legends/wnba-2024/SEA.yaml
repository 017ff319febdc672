format: 1
for: legends
id: SEA
name: Seattle Storm
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 4.5
home edge: -1.5
swing bonus: 6
Time shoot 2: 71
FT Shot: 84
OPG: 83.2
DPG: 78.8
Possessions: 79
Off Reb: 24 (2)
2 pt: 50 (-2)
3 pt: 29 (-1)
ANY OFFENSIVE: 1
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: -1
COACHING POINTS: 10
TO TURNOVER: 0
TO STEAL: 2
TO BLOCK: 1
FROM FOUL: 1
ANY DEFENSIVE: 1
