format: 1
for: legends
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.1
home edge: 3.3
swing bonus: -3
Time shoot 2: 51
FT Shot: 76
OPG: 114.2
DPG: 114.1
Possessions: 93
Off Reb: 18
2 pt: 57 (1)
3 pt: 37 (-1)
ANY OFFENSIVE: -1
FROM TURNOVER: 1
FROM STEAL: 1
FROM BLOCK: 1
TO FOUL: 2
COACHING POINTS: 9
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: -1
FROM FOUL: -1
ANY DEFENSIVE: 0
