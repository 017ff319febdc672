format: 1
for: legends
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 5.4
home edge: 3.3
swing bonus: -3
Time shoot 2: 63
FT Shot: 78
OPG: 112.3
DPG: 106.9
Possessions: 91
Off Reb: 24
2 pt: 56 (-2)
3 pt: 37 (1)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 10
TO TURNOVER: 2
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 1
