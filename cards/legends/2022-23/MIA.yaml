format: 1
for: legends
id: MIA
name: Miami Heat
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.3
home edge: 3.3
swing bonus: -3
Time shoot 2: 59
FT Shot: 83
OPG: 109.5
DPG: 109.8
Possessions: 93
Off Reb: 23 (-2)
2 pt: 54 (2)
3 pt: 34 (1)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: 1
COACHING POINTS: 6
TO TURNOVER: 1
TO STEAL: 1
TO BLOCK: -2
FROM FOUL: 1
ANY DEFENSIVE: 2
