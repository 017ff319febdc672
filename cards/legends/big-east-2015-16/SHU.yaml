format: 1
for: legends
id: SHU
name: Seton Hall
season: Big East 2015-16
games: 34
drafted: no
league scoring: 107.5
season margin: 2.8
home edge: 5.3
swing bonus: 0
Time shoot 2: 70
FT Shot: 66
OPG: 74.2
DPG: 67.8
Possessions: 68
Off Reb: 33 (2)
2 pt: 49 (-3)
3 pt: 35 (-2)
ANY OFFENSIVE: 1
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: -1
TO FOUL: 1
COACHING POINTS: 8
TO TURNOVER: 0
TO STEAL: 1
TO BLOCK: 1
FROM FOUL: 1
ANY DEFENSIVE: 0
