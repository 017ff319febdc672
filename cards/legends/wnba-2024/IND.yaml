format: 1
for: legends
id: IND
name: Indiana Fever
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -2.7
home edge: -1.5
swing bonus: 6
Time shoot 2: 62
FT Shot: 78
OPG: 85
DPG: 87.7
Possessions: 79
Off Reb: 25 (-1)
2 pt: 52
3 pt: 36 (2)
ANY OFFENSIVE: 0
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 11
TO TURNOVER: -1
TO STEAL: -2
TO BLOCK: 0
FROM FOUL: -1
ANY DEFENSIVE: -1
