format: 1
for: legends
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.3
home edge: 3.3
swing bonus: -3
Time shoot 2: 67
FT Shot: 81
OPG: 113.1
DPG: 111.8
Possessions: 101
Off Reb: 20 (-2)
2 pt: 55
3 pt: 36
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: 1
FROM BLOCK: 0
TO FOUL: -1
COACHING POINTS: 11
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 1
ANY DEFENSIVE: 0
