format: 1
for: legends
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.9
home edge: 3.3
swing bonus: -3
Time shoot 2: 60
FT Shot: 80
OPG: 113.4
DPG: 112.5
Possessions: 95
Off Reb: 20 (2)
2 pt: 56 (-3)
3 pt: 38 (1)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 16
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 2
FROM FOUL: -2
ANY DEFENSIVE: -1
