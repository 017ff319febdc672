format: 1
for: legends
id: DAL
name: Dallas Wings
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -7.9
home edge: -1.5
swing bonus: 6
Time shoot 2: 73
FT Shot: 79
OPG: 84.2
DPG: 92.1
Possessions: 80
Off Reb: 30 (3)
2 pt: 49 (4)
3 pt: 33 (3)
ANY OFFENSIVE: 1
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 8
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: 0
FROM FOUL: -1
ANY DEFENSIVE: -1
