format: 1
for: legends
id: SAS13
name: 2012-13 San Antonio Spurs
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 6.4
home edge: 4.2
swing bonus: -2
Time shoot 2: 74
FT Shot: 79
OPG: 103
DPG: 96.6
Possessions: 100
Off Reb: 21 (-1)
2 pt: 52 (-2)
3 pt: 38 (-1)
ANY OFFENSIVE: -2
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: -1
COACHING POINTS: 12
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 3
ANY DEFENSIVE: 0
