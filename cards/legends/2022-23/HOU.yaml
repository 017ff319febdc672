format: 1
for: legends
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -7.9
home edge: 3.3
swing bonus: -3
Time shoot 2: 64
FT Shot: 75
OPG: 110.7
DPG: 118.6
Possessions: 98
Off Reb: 30
2 pt: 53 (2)
3 pt: 33 (1)
ANY OFFENSIVE: 0
FROM TURNOVER: -1
FROM STEAL: -1
FROM BLOCK: -2
TO FOUL: 1
COACHING POINTS: 9
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 0
