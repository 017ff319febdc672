format: 1
for: legends
id: MIN
name: Minnesota Lynx
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 6.4
home edge: -1.5
swing bonus: 6
Time shoot 2: 63
FT Shot: 79
OPG: 82
DPG: 75.6
Possessions: 74
Off Reb: 22 (2)
2 pt: 49 (-2)
3 pt: 38 (-4)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: -1
COACHING POINTS: 12
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 1
ANY DEFENSIVE: 0
