format: 1
for: legends
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -10
home edge: 3.3
swing bonus: -3
Time shoot 2: 65
FT Shot: 74
OPG: 113
DPG: 123.1
Possessions: 106
Off Reb: 26 (1)
2 pt: 53 (2)
3 pt: 35 (3)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: 0
TO FOUL: -2
COACHING POINTS: 10
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: -1
FROM FOUL: 1
ANY DEFENSIVE: 0
