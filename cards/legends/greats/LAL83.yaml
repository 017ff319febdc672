format: 1
for: legends
id: LAL83
name: 1982-83 Los Angeles Lakers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 5.5
home edge: 4.1
swing bonus: 2
Time shoot 2: 99
FT Shot: 74
OPG: 115
DPG: 109.5
Possessions: 102
Off Reb: 36 (1)
2 pt: 53 (1)
3 pt: 10 (2)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: -3
COACHING POINTS: 15
TO TURNOVER: -1
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 2
ANY DEFENSIVE: -1
