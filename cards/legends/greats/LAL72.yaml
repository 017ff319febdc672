format: 1
for: legends
options:
  - no-threes
id: LAL72
name: 1971-72 Los Angeles Lakers
season: 1971-72
games: 82
drafted: no
league scoring: 97.8
season margin: 12.3
home edge: 3.9
swing bonus: -9
Time shoot 2: 100
FT Shot: 73
OPG: 121
DPG: 108.7
Possessions: 116
Off Reb: 33 (-2)
2 pt: 49 (-2)
3 pt: 0
ANY OFFENSIVE: 1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 14
TO TURNOVER: -1
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: 4
ANY DEFENSIVE: -2
