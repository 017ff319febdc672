format: 1
for: legends
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.3
home edge: 3.3
swing bonus: -3
Time shoot 2: 64
FT Shot: 75
OPG: 115.8
DPG: 112.5
Possessions: 97
Off Reb: 25
2 pt: 58 (1)
3 pt: 38 (-2)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 12
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 1
ANY DEFENSIVE: 0
