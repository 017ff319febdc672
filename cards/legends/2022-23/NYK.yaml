format: 1
for: legends
id: NYK
name: New York Knicks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.9
home edge: 3.3
swing bonus: -3
Time shoot 2: 60
FT Shot: 76
OPG: 116
DPG: 113.1
Possessions: 94
Off Reb: 28 (-1)
2 pt: 55 (-1)
3 pt: 35
ANY OFFENSIVE: 2
FROM TURNOVER: 0
FROM STEAL: 1
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 12
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: 0
FROM FOUL: -1
ANY DEFENSIVE: -1
