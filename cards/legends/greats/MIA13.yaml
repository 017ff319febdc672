format: 1
for: legends
id: MIA13
name: 2012-13 Miami Heat
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 7.9
home edge: 4.2
swing bonus: -2
Time shoot 2: 72
FT Shot: 75
OPG: 102.9
DPG: 95
Possessions: 90
Off Reb: 22
2 pt: 54 (-1)
3 pt: 40 (-1)
ANY OFFENSIVE: -1
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 2
TO FOUL: 1
COACHING POINTS: 4
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 1
ANY DEFENSIVE: 0
