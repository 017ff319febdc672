format: 1
for: legends
id: HOU86
name: 1985-86 Houston Rockets
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 2.6
home edge: 6.2
swing bonus: -1
Time shoot 2: 96
FT Shot: 73
OPG: 114.4
DPG: 111.8
Possessions: 101
Off Reb: 36
2 pt: 50
3 pt: 27 (4)
ANY OFFENSIVE: 2
FROM TURNOVER: 1
FROM STEAL: 1
FROM BLOCK: 1
TO FOUL: -1
COACHING POINTS: 3
TO TURNOVER: 0
TO STEAL: 0
TO BLOCK: 1
FROM FOUL: 1
ANY DEFENSIVE: 0
