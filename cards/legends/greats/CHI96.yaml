format: 1
for: legends
id: CHI96
name: 1995-96 Chicago Bulls
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 12.2
home edge: 4.3
swing bonus: 1
Time shoot 2: 80
FT Shot: 75
OPG: 105.2
DPG: 92.9
Possessions: 87
Off Reb: 37 (-2)
2 pt: 50 (-1)
3 pt: 40 (-2)
ANY OFFENSIVE: 2
FROM TURNOVER: 1
FROM STEAL: 1
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 8
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: -1
FROM FOUL: 1
ANY DEFENSIVE: 1
