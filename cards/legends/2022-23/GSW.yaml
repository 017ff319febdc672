format: 1
for: legends
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.8
home edge: 3.3
swing bonus: -3
Time shoot 2: 52
FT Shot: 79
OPG: 118.9
DPG: 117.1
Possessions: 102
Off Reb: 24
2 pt: 56 (-1)
3 pt: 39
ANY OFFENSIVE: -1
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: -2
COACHING POINTS: 14
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: -1
FROM FOUL: -1
ANY DEFENSIVE: 0
