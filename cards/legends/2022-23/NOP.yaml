format: 1
for: legends
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.9
home edge: 3.3
swing bonus: -3
Time shoot 2: 66
FT Shot: 79
OPG: 114.4
DPG: 112.5
Possessions: 100
Off Reb: 25 (-1)
2 pt: 54 (2)
3 pt: 36 (-2)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 11
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: -1
FROM FOUL: 0
ANY DEFENSIVE: 1
