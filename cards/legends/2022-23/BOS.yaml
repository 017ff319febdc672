format: 1
for: legends
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 6.5
home edge: 3.3
swing bonus: -3
Time shoot 2: 52
FT Shot: 81
OPG: 117.9
DPG: 111.4
Possessions: 100
Off Reb: 22 (-3)
2 pt: 57 (-1)
3 pt: 38 (-2)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 1
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 9
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: 1
FROM FOUL: 1
ANY DEFENSIVE: -1
