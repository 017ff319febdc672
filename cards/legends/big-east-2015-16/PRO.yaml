format: 1
for: legends
id: PRO
name: Providence
season: Big East 2015-16
games: 35
drafted: no
league scoring: 107.5
season margin: -0.2
home edge: 5.3
swing bonus: 0
Time shoot 2: 63
FT Shot: 72
OPG: 73.6
DPG: 70.1
Possessions: 67
Off Reb: 29 (1)
2 pt: 48 (2)
3 pt: 32 (-2)
ANY OFFENSIVE: 1
FROM TURNOVER: 1
FROM STEAL: 1
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 7
TO TURNOVER: 1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 2
ANY DEFENSIVE: 0
