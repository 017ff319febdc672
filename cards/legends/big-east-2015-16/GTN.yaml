format: 1
for: legends
id: GTN
name: Georgetown
season: Big East 2015-16
games: 33
drafted: no
league scoring: 107.5
season margin: -2
home edge: 5.3
swing bonus: 0
Time shoot 2: 59
FT Shot: 75
OPG: 73.6
DPG: 71.8
Possessions: 68
Off Reb: 27 (-1)
2 pt: 51 (-4)
3 pt: 34 (1)
ANY OFFENSIVE: -1
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 13
TO TURNOVER: -1
TO STEAL: -1
TO BLOCK: 1
FROM FOUL: -3
ANY DEFENSIVE: -1
