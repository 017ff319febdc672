format: 1
for: legends
id: BOS08
name: 2007-08 Boston Celtics
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 10.3
home edge: 4
swing bonus: -1
Time shoot 2: 75
FT Shot: 77
OPG: 100.5
DPG: 90.3
Possessions: 87
Off Reb: 27 (-1)
2 pt: 51 (-3)
3 pt: 38 (-5)
ANY OFFENSIVE: -1
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 2
COACHING POINTS: 11
TO TURNOVER: 1
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: -2
ANY DEFENSIVE: 1
