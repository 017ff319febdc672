format: 1
for: legends
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -4
home edge: 3.3
swing bonus: -3
Time shoot 2: 59
FT Shot: 80
OPG: 113.4
DPG: 117.4
Possessions: 97
Off Reb: 22 (1)
2 pt: 55 (1)
3 pt: 37 (2)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 8
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 0
