format: 1
for: legends
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -3.2
home edge: 3.3
swing bonus: -3
Time shoot 2: 59
FT Shot: 79
OPG: 116.3
DPG: 119.5
Possessions: 104
Off Reb: 23 (4)
2 pt: 54
3 pt: 37 (1)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: -1
TO FOUL: 0
COACHING POINTS: 15
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 1
FROM FOUL: -1
ANY DEFENSIVE: 0
