format: 1
for: legends
id: BUT
name: Butler
season: Big East 2015-16
games: 33
drafted: no
league scoring: 107.5
season margin: 5.2
home edge: 5.3
swing bonus: 0
Time shoot 2: 69
FT Shot: 73
OPG: 79.9
DPG: 71
Possessions: 67
Off Reb: 31 (-1)
2 pt: 50 (2)
3 pt: 39
ANY OFFENSIVE: 2
FROM TURNOVER: 1
FROM STEAL: 2
FROM BLOCK: -1
TO FOUL: 0
COACHING POINTS: 14
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 0
ANY DEFENSIVE: 0
