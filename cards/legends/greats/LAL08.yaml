format: 1
for: legends
id: LAL08
name: 2007-08 Los Angeles Lakers
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 7.3
home edge: 4
swing bonus: -1
Time shoot 2: 74
FT Shot: 77
OPG: 108.6
DPG: 101.3
Possessions: 98
Off Reb: 26
2 pt: 51 (-2)
3 pt: 38
ANY OFFENSIVE: 0
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 12
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 1
ANY DEFENSIVE: 0
