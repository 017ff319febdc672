format: 1
for: legends
id: CON
name: Connecticut Sun
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 6.5
home edge: -1.5
swing bonus: 6
Time shoot 2: 73
FT Shot: 75
OPG: 80.1
DPG: 73.6
Possessions: 73
Off Reb: 25 (-2)
2 pt: 49
3 pt: 33 (-3)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: -1
TO FOUL: 1
COACHING POINTS: 11
TO TURNOVER: 2
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 1
ANY DEFENSIVE: 2
