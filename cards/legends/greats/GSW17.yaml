format: 1
for: legends
id: GSW17
name: 2016-17 Golden State Warriors
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 11.6
home edge: 3.5
swing bonus: -3
Time shoot 2: 64
FT Shot: 79
OPG: 115.9
DPG: 104.3
Possessions: 106
Off Reb: 23 (2)
2 pt: 56 (-2)
3 pt: 38 (-3)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 10
TO TURNOVER: 0
TO STEAL: 2
TO BLOCK: 2
FROM FOUL: 1
ANY DEFENSIVE: 0
