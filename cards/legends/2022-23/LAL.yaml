format: 1
for: legends
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.6
home edge: 3.3
swing bonus: -3
Time shoot 2: 65
FT Shot: 77
OPG: 117.2
DPG: 116.6
Possessions: 103
Off Reb: 23
2 pt: 56
3 pt: 35 (-2)
ANY OFFENSIVE: 0
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 7
TO TURNOVER: -1
TO STEAL: -1
TO BLOCK: 0
FROM FOUL: 3
ANY DEFENSIVE: -1
