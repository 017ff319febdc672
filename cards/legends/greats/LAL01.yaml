format: 1
for: legends
id: LAL01
name: 2000-01 Los Angeles Lakers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 3.4
home edge: 3.9
swing bonus: 0
Time shoot 2: 81
FT Shot: 68
OPG: 100.6
DPG: 97.2
Possessions: 93
Off Reb: 31 (-1)
2 pt: 49 (-1)
3 pt: 34
ANY OFFENSIVE: 1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: 2
COACHING POINTS: 9
TO TURNOVER: -1
TO STEAL: -1
TO BLOCK: 1
FROM FOUL: 0
ANY DEFENSIVE: -1
