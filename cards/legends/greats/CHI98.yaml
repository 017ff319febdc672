format: 1
for: legends
id: CHI98
name: 1997-98 Chicago Bulls
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 7.1
home edge: 3.9
swing bonus: -1
Time shoot 2: 86
FT Shot: 74
OPG: 96.7
DPG: 89.6
Possessions: 87
Off Reb: 36 (-2)
2 pt: 47 (-2)
3 pt: 32 (-2)
ANY OFFENSIVE: 2
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 8
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: -1
FROM FOUL: 2
ANY DEFENSIVE: 0
