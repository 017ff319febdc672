format: 1
for: legends
id: VIL
name: Villanova
season: Big East 2015-16
games: 40
drafted: no
league scoring: 107.5
season margin: 11
home edge: 5.3
swing bonus: 0
Time shoot 2: 57
FT Shot: 78
OPG: 78
DPG: 63.6
Possessions: 60
Off Reb: 27
2 pt: 57 (-3)
3 pt: 36
ANY OFFENSIVE: 0
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 10
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 0
FROM FOUL: 2
ANY DEFENSIVE: 0
