format: 1
for: legends
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.9
home edge: 3.3
swing bonus: -3
Time shoot 2: 63
FT Shot: 73
OPG: 116.9
DPG: 113
Possessions: 103
Off Reb: 27
2 pt: 55 (-3)
3 pt: 35 (-1)
ANY OFFENSIVE: 1
FROM TURNOVER: 0
FROM STEAL: 1
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 6
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 1
FROM FOUL: 0
ANY DEFENSIVE: 0
