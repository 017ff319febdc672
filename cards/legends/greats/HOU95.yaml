format: 1
for: legends
id: HOU95
name: 1994-95 Houston Rockets
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 2.1
home edge: 4.1
swing bonus: -3
Time shoot 2: 73
FT Shot: 75
OPG: 103.5
DPG: 101.4
Possessions: 95
Off Reb: 27 (1)
2 pt: 52 (-2)
3 pt: 37 (2)
ANY OFFENSIVE: -1
FROM TURNOVER: 1
FROM STEAL: -1
FROM BLOCK: 1
TO FOUL: -2
COACHING POINTS: 12
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 1
FROM FOUL: 3
ANY DEFENSIVE: -1
