format: 1
for: legends
id: DET89
name: 1988-89 Detroit Pistons
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 5.8
home edge: 7.6
swing bonus: -1
Time shoot 2: 94
FT Shot: 77
OPG: 106.6
DPG: 100.8
Possessions: 87
Off Reb: 35 (-2)
2 pt: 51 (-3)
3 pt: 30 (-4)
ANY OFFENSIVE: 0
FROM TURNOVER: -1
FROM STEAL: 1
FROM BLOCK: 1
TO FOUL: 3
COACHING POINTS: 7
TO TURNOVER: 1
TO STEAL: -2
TO BLOCK: 0
FROM FOUL: -1
ANY DEFENSIVE: -1
