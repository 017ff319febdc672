format: 1
for: legends
id: CLE16
name: 2015-16 Cleveland Cavaliers
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 6
home edge: 3.5
swing bonus: 1
Time shoot 2: 65
FT Shot: 75
OPG: 104.3
DPG: 98.3
Possessions: 88
Off Reb: 25 (-2)
2 pt: 51
3 pt: 36 (-1)
ANY OFFENSIVE: 0
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 0
TO FOUL: 1
COACHING POINTS: 13
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: -1
FROM FOUL: -1
ANY DEFENSIVE: 0
