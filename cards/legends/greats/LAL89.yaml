format: 1
for: legends
id: LAL89
name: 1988-89 Los Angeles Lakers
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 7.2
home edge: 7.6
swing bonus: -1
Time shoot 2: 91
FT Shot: 80
OPG: 114.7
DPG: 107.5
Possessions: 100
Off Reb: 33 (-2)
2 pt: 52 (-1)
3 pt: 34 (1)
ANY OFFENSIVE: 0
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 13
TO TURNOVER: -2
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 3
ANY DEFENSIVE: -1
