format: 1
for: legends
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.1
home edge: 3.3
swing bonus: -3
Time shoot 2: 64
FT Shot: 79
OPG: 113.6
DPG: 111.6
Possessions: 96
Off Reb: 27
2 pt: 52 (-2)
3 pt: 37
ANY OFFENSIVE: 1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 9
TO TURNOVER: 1
TO STEAL: 0
TO BLOCK: 1
FROM FOUL: -1
ANY DEFENSIVE: 0
