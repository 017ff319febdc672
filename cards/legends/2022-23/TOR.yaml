format: 1
for: legends
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.5
home edge: 3.3
swing bonus: -3
Time shoot 2: 65
FT Shot: 78
OPG: 112.9
DPG: 111.4
Possessions: 96
Off Reb: 28 (-1)
2 pt: 53 (2)
3 pt: 34 (1)
ANY OFFENSIVE: 2
FROM TURNOVER: 1
FROM STEAL: 1
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 4
TO TURNOVER: 1
TO STEAL: 2
TO BLOCK: 1
FROM FOUL: 0
ANY DEFENSIVE: 2
