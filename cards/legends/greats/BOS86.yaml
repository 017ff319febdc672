format: 1
for: legends
id: BOS86
name: 1985-86 Boston Celtics
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 9.4
home edge: 6.2
swing bonus: -1
Time shoot 2: 95
FT Shot: 79
OPG: 114.1
DPG: 104.7
Possessions: 104
Off Reb: 31 (-4)
2 pt: 52 (-3)
3 pt: 35 (-1)
ANY OFFENSIVE: 0
FROM TURNOVER: 1
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 8
TO TURNOVER: -1
TO STEAL: -1
TO BLOCK: 1
FROM FOUL: 4
ANY DEFENSIVE: -1
