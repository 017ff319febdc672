format: 1
for: legends
id: SJU
name: St. John's (NY)
season: Big East 2015-16
games: 32
drafted: no
league scoring: 107.5
season margin: -13.4
home edge: 5.3
swing bonus: 0
Time shoot 2: 66
FT Shot: 64
OPG: 67.9
DPG: 77.3
Possessions: 72
Off Reb: 26 (2)
2 pt: 45 (2)
3 pt: 33 (3)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: -2
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 9
TO TURNOVER: 1
TO STEAL: -1
TO BLOCK: 2
FROM FOUL: -1
ANY DEFENSIVE: 0
