format: 1
for: legends
options:
  - no-threes
id: NYK72
name: 1971-72 New York Knicks
season: 1971-72
games: 82
drafted: no
league scoring: 97.8
season margin: 2.5
home edge: 3.9
swing bonus: -9
Time shoot 2: 100
FT Shot: 76
OPG: 107.1
DPG: 104.7
Possessions: 98
Off Reb: 30 (1)
2 pt: 46 (-1)
3 pt: 0
ANY OFFENSIVE: 1
FROM TURNOVER: 2
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 0
COACHING POINTS: 9
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 0
FROM FOUL: -1
ANY DEFENSIVE: 0
