format: 1
for: legends
id: CHI93
name: 1992-93 Chicago Bulls
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.3
home edge: 4.7
swing bonus: -4
Time shoot 2: 91
FT Shot: 73
OPG: 105.2
DPG: 98.9
Possessions: 89
Off Reb: 36 (-1)
2 pt: 49
3 pt: 36 (2)
ANY OFFENSIVE: 2
FROM TURNOVER: 1
FROM STEAL: 1
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 11
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 1
