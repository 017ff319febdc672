format: 1
for: legends
id: NYL
name: New York Liberty
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 9.1
home edge: -1.5
swing bonus: 6
Time shoot 2: 58
FT Shot: 81
OPG: 85.6
DPG: 76.5
Possessions: 76
Off Reb: 25 (-3)
2 pt: 52 (-2)
3 pt: 35 (-1)
ANY OFFENSIVE: 0
FROM TURNOVER: -1
FROM STEAL: 1
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 8
TO TURNOVER: -1
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 2
ANY DEFENSIVE: 0
