format: 1
for: legends
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.6
home edge: 3.3
swing bonus: -3
Time shoot 2: 58
FT Shot: 79
OPG: 120.7
DPG: 118.1
Possessions: 100
Off Reb: 23 (-1)
2 pt: 59 (2)
3 pt: 37 (1)
ANY OFFENSIVE: 0
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: 1
COACHING POINTS: 9
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: -1
FROM FOUL: 0
ANY DEFENSIVE: 0
