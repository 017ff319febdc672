format: 1
for: legends
id: WAS
name: Washington Mystics
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -3
home edge: -1.5
swing bonus: 6
Time shoot 2: 60
FT Shot: 77
OPG: 79.3
DPG: 82.3
Possessions: 73
Off Reb: 21 (1)
2 pt: 48 (2)
3 pt: 37
ANY OFFENSIVE: -1
FROM TURNOVER: -1
FROM STEAL: -1
FROM BLOCK: 1
TO FOUL: 1
COACHING POINTS: 7
TO TURNOVER: 2
TO STEAL: 0
TO BLOCK: -1
FROM FOUL: -1
ANY DEFENSIVE: 1
