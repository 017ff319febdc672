format: 1
for: legends
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0
home edge: 3.3
swing bonus: -3
Time shoot 2: 62
FT Shot: 76
OPG: 115.8
DPG: 115.8
Possessions: 103
Off Reb: 22 (2)
2 pt: 57 (-2)
3 pt: 37 (1)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 11
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 1
FROM FOUL: -1
ANY DEFENSIVE: 0
