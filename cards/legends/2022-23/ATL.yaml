format: 1
for: legends
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.3
home edge: 3.3
swing bonus: -3
Time shoot 2: 67
FT Shot: 82
OPG: 118.4
DPG: 118.1
Possessions: 105
Off Reb: 25
2 pt: 55 (1)
3 pt: 35
ANY OFFENSIVE: 1
FROM TURNOVER: 2
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: -1
COACHING POINTS: 7
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 2
ANY DEFENSIVE: 0
