format: 1
for: legends
options:
  - no-threes
id: PHI77
name: 1976-77 Philadelphia 76ers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 3.9
home edge: 7.2
swing bonus: -5
Time shoot 2: 100
FT Shot: 74
OPG: 110.2
DPG: 106.2
Possessions: 103
Off Reb: 35 (2)
2 pt: 48 (-1)
3 pt: 0
ANY OFFENSIVE: -1
FROM TURNOVER: -2
FROM STEAL: -1
FROM BLOCK: 1
TO FOUL: 2
COACHING POINTS: 15
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 2
FROM FOUL: 0
ANY DEFENSIVE: -1
