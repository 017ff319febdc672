format: 1
for: legends
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -1.2
home edge: 3.3
swing bonus: -3
Time shoot 2: 64
FT Shot: 78
OPG: 113.2
DPG: 114.4
Possessions: 99
Off Reb: 23
2 pt: 56 (-1)
3 pt: 36 (1)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 9
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 1
FROM FOUL: 1
ANY DEFENSIVE: -1
