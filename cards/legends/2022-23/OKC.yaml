format: 1
for: legends
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.1
home edge: 3.3
swing bonus: -3
Time shoot 2: 63
FT Shot: 81
OPG: 117.5
DPG: 116.4
Possessions: 102
Off Reb: 25 (3)
2 pt: 53 (1)
3 pt: 36
ANY OFFENSIVE: 1
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: -1
TO FOUL: 0
COACHING POINTS: 12
TO TURNOVER: 2
TO STEAL: 1
TO BLOCK: -1
FROM FOUL: -1
ANY DEFENSIVE: 1
