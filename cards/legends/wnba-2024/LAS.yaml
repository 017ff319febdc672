format: 1
for: legends
id: LAS
name: Los Angeles Sparks
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -7.2
home edge: -1.5
swing bonus: 6
Time shoot 2: 66
FT Shot: 77
OPG: 78.4
DPG: 85.6
Possessions: 76
Off Reb: 22
2 pt: 48 (2)
3 pt: 32 (2)
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: -1
FROM BLOCK: -1
TO FOUL: 1
COACHING POINTS: 11
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: -1
FROM FOUL: 0
ANY DEFENSIVE: 1
