format: 1
for: legends
id: MAR
name: Marquette
season: Big East 2015-16
games: 33
drafted: no
league scoring: 107.5
season margin: -1.8
home edge: 5.3
swing bonus: 0
Time shoot 2: 70
FT Shot: 73
OPG: 76.3
DPG: 74.2
Possessions: 75
Off Reb: 27 (2)
2 pt: 52
3 pt: 34
ANY OFFENSIVE: -2
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: -1
COACHING POINTS: 13
TO TURNOVER: -1
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 1
ANY DEFENSIVE: 0
