format: 1
for: legends
id: XAV
name: Xavier
season: Big East 2015-16
games: 34
drafted: no
league scoring: 107.5
season margin: 6.4
home edge: 5.3
swing bonus: 0
Time shoot 2: 66
FT Shot: 73
OPG: 80.5
DPG: 70.4
Possessions: 69
Off Reb: 34 (-3)
2 pt: 50 (1)
3 pt: 36 (-3)
ANY OFFENSIVE: 1
FROM TURNOVER: 0
FROM STEAL: 1
FROM BLOCK: 0
TO FOUL: 2
COACHING POINTS: 6
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: -1
FROM FOUL: 0
ANY DEFENSIVE: 0
