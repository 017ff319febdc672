format: 1
for: legends
id: CRE
name: Creighton
season: Big East 2015-16
games: 35
drafted: no
league scoring: 107.5
season margin: 3.4
home edge: 5.3
swing bonus: 0
Time shoot 2: 61
FT Shot: 70
OPG: 79.6
DPG: 72.4
Possessions: 73
Off Reb: 26 (-3)
2 pt: 55
3 pt: 35 (1)
ANY OFFENSIVE: 0
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: -1
COACHING POINTS: 13
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: -1
FROM FOUL: 1
ANY DEFENSIVE: 0
