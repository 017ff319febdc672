format: 1
for: legends
id: SEA96
name: 1995-96 Seattle SuperSonics
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 7.8
home edge: 4.3
swing bonus: 1
Time shoot 2: 75
FT Shot: 76
OPG: 104.5
DPG: 96.7
Possessions: 93
Off Reb: 30
2 pt: 52 (-2)
3 pt: 36 (-2)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 8
TO TURNOVER: 0
TO STEAL: 3
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 1
