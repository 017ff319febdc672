format: 1
for: legends
id: GSW16
name: 2015-16 Golden State Warriors
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 10.8
home edge: 3.5
swing bonus: 1
Time shoot 2: 64
FT Shot: 76
OPG: 114.9
DPG: 104.1
Possessions: 104
Off Reb: 23
2 pt: 53 (-2)
3 pt: 42 (-2)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 17
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 1
FROM FOUL: 0
ANY DEFENSIVE: -1
