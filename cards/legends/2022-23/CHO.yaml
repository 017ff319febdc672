format: 1
for: legends
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -6.2
home edge: 3.3
swing bonus: -3
Time shoot 2: 64
FT Shot: 75
OPG: 111
DPG: 117.2
Possessions: 103
Off Reb: 24 (1)
2 pt: 53
3 pt: 33
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: -1
TO FOUL: 0
COACHING POINTS: 10
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 0
