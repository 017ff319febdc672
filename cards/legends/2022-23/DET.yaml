format: 1
for: legends
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -8.2
home edge: 3.3
swing bonus: -3
Time shoot 2: 63
FT Shot: 77
OPG: 110.3
DPG: 118.5
Possessions: 97
Off Reb: 25 (2)
2 pt: 52 (2)
3 pt: 35
ANY OFFENSIVE: 0
FROM TURNOVER: -1
FROM STEAL: 0
FROM BLOCK: -1
TO FOUL: 1
COACHING POINTS: 12
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: -1
FROM FOUL: -2
ANY DEFENSIVE: 0
