format: 1
for: legends
id: ORL95
name: 1994-95 Orlando Magic
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 7.1
home edge: 4.1
swing bonus: -3
Time shoot 2: 80
FT Shot: 67
OPG: 110.9
DPG: 103.8
Possessions: 100
Off Reb: 34
2 pt: 54 (-2)
3 pt: 37 (2)
ANY OFFENSIVE: 1
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 5
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 1
FROM FOUL: 3
ANY DEFENSIVE: -1
