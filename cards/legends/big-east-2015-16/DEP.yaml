format: 1
for: legends
id: DEP
name: DePaul
season: Big East 2015-16
games: 31
drafted: no
league scoring: 107.5
season margin: -11.5
home edge: 5.3
swing bonus: 0
Time shoot 2: 71
FT Shot: 68
OPG: 67.5
DPG: 75
Possessions: 62
Off Reb: 30 (1)
2 pt: 49 (2)
3 pt: 34 (3)
ANY OFFENSIVE: -1
FROM TURNOVER: -2
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 8
TO TURNOVER: 1
TO STEAL: -2
TO BLOCK: -1
FROM FOUL: -3
ANY DEFENSIVE: 0
