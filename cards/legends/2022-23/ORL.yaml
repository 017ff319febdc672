format: 1
for: legends
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -2.6
home edge: 3.3
swing bonus: -3
Time shoot 2: 64
FT Shot: 78
OPG: 111.4
DPG: 114
Possessions: 101
Off Reb: 24 (-2)
2 pt: 54 (2)
3 pt: 35 (-1)
ANY OFFENSIVE: -1
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 8
TO TURNOVER: 1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 1
