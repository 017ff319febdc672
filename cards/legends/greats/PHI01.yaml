format: 1
for: legends
id: PHI01
name: 2000-01 Philadelphia 76ers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 4.3
home edge: 3.9
swing bonus: 0
Time shoot 2: 88
FT Shot: 75
OPG: 94.7
DPG: 90.4
Possessions: 92
Off Reb: 31 (-1)
2 pt: 46 (-1)
3 pt: 33 (-1)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 7
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 2
ANY DEFENSIVE: 0
