format: 1
for: legends
id: CHI
name: Chicago Sky
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -5.1
home edge: -1.5
swing bonus: 6
Time shoot 2: 79
FT Shot: 74
OPG: 77.4
DPG: 82.5
Possessions: 76
Off Reb: 29 (-1)
2 pt: 45 (1)
3 pt: 32 (-1)
ANY OFFENSIVE: 1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: -2
TO FOUL: 0
COACHING POINTS: 12
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: -2
ANY DEFENSIVE: 0
