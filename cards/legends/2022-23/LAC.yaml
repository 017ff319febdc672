format: 1
for: legends
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.5
home edge: 3.3
swing bonus: -3
Time shoot 2: 61
FT Shot: 78
OPG: 113.6
DPG: 113.1
Possessions: 98
Off Reb: 23 (-1)
2 pt: 54 (-1)
3 pt: 38
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 13
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 0
