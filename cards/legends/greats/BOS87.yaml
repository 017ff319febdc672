format: 1
for: legends
id: BOS87
name: 1986-87 Boston Celtics
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 6.6
home edge: 6.5
swing bonus: -3
Time shoot 2: 92
FT Shot: 81
OPG: 112.6
DPG: 106
Possessions: 99
Off Reb: 29 (-1)
2 pt: 53 (-2)
3 pt: 37
ANY OFFENSIVE: -1
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 12
TO TURNOVER: -1
TO STEAL: -2
TO BLOCK: 1
FROM FOUL: 3
ANY DEFENSIVE: -2
