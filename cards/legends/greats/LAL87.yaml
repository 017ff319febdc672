format: 1
for: legends
id: LAL87
name: 1986-87 Los Angeles Lakers
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 9.3
home edge: 6.5
swing bonus: -3
Time shoot 2: 94
FT Shot: 79
OPG: 117.8
DPG: 108.5
Possessions: 100
Off Reb: 34
2 pt: 53 (-1)
3 pt: 37 (-2)
ANY OFFENSIVE: 0
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 10
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 2
ANY DEFENSIVE: -1
