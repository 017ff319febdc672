format: 1
for: legends
id: CLE17
name: 2016-17 Cleveland Cavaliers
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 3.2
home edge: 3.5
swing bonus: -3
Time shoot 2: 60
FT Shot: 75
OPG: 110.3
DPG: 107.2
Possessions: 98
Off Reb: 22 (1)
2 pt: 53
3 pt: 38
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 10
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: -1
FROM FOUL: 2
ANY DEFENSIVE: -1
