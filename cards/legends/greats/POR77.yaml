format: 1
for: legends
options:
  - no-threes
id: POR77
name: 1976-77 Portland Trail Blazers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 5.6
home edge: 7.2
swing bonus: -5
Time shoot 2: 100
FT Shot: 76
OPG: 111.7
DPG: 106.2
Possessions: 105
Off Reb: 33 (-1)
2 pt: 48
3 pt: 0
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: -1
TO FOUL: 2
COACHING POINTS: 13
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 1
FROM FOUL: -1
ANY DEFENSIVE: 1
