format: 1
for: legends
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.9
home edge: 3.3
swing bonus: -3
Time shoot 2: 58
FT Shot: 79
OPG: 117.1
DPG: 118
Possessions: 103
Off Reb: 27 (1)
2 pt: 56 (-1)
3 pt: 35
ANY OFFENSIVE: 0
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 8
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: 1
FROM FOUL: 0
ANY DEFENSIVE: -1
