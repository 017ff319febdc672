format: 1
for: legends
id: PHO93
name: 1992-93 Phoenix Suns
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.7
home edge: 4.7
swing bonus: -4
Time shoot 2: 85
FT Shot: 75
OPG: 113.4
DPG: 106.7
Possessions: 101
Off Reb: 33 (-1)
2 pt: 52 (1)
3 pt: 36
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: -1
TO FOUL: 1
COACHING POINTS: 14
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 3
ANY DEFENSIVE: 0
