format: 1
for: legends
id: PHI83
name: 1982-83 Philadelphia 76ers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 7.7
home edge: 4.1
swing bonus: 2
Time shoot 2: 98
FT Shot: 74
OPG: 112.1
DPG: 104.4
Possessions: 101
Off Reb: 37
2 pt: 50 (-2)
3 pt: 23 (-2)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: -1
TO FOUL: 2
COACHING POINTS: 13
TO TURNOVER: -1
TO STEAL: 1
TO BLOCK: 1
FROM FOUL: 1
ANY DEFENSIVE: -1
