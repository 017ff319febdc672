format: 1
for: legends
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 4.3
home edge: 3.3
swing bonus: -3
Time shoot 2: 61
FT Shot: 84
OPG: 115.2
DPG: 110.9
Possessions: 96
Off Reb: 22 (-1)
2 pt: 55
3 pt: 39 (-1)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: 1
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 12
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: -1
ANY DEFENSIVE: 0
