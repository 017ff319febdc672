format: 1
for: legends
id: ATL
name: Atlanta Dream
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -2.7
home edge: -1.5
swing bonus: 6
Time shoot 2: 72
FT Shot: 77
OPG: 77
DPG: 79.8
Possessions: 73
Off Reb: 25 (-2)
2 pt: 45 (-1)
3 pt: 31 (1)
ANY OFFENSIVE: 1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 10
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 0
