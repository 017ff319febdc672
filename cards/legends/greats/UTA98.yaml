format: 1
for: legends
id: UTA98
name: 1997-98 Utah Jazz
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 6.5
home edge: 3.9
swing bonus: -1
Time shoot 2: 89
FT Shot: 77
OPG: 101
DPG: 94.4
Possessions: 87
Off Reb: 32 (-2)
2 pt: 50 (-1)
3 pt: 37 (1)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 4
COACHING POINTS: 13
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: -2
ANY DEFENSIVE: 0
