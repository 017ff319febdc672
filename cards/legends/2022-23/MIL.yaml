format: 1
for: legends
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.6
home edge: 3.3
swing bonus: -3
Time shoot 2: 55
FT Shot: 74
OPG: 116.9
DPG: 113.3
Possessions: 104
Off Reb: 25 (-2)
2 pt: 56 (-3)
3 pt: 37 (-1)
ANY OFFENSIVE: 0
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 11
TO TURNOVER: -1
TO STEAL: -1
TO BLOCK: 0
FROM FOUL: 2
ANY DEFENSIVE: -1
