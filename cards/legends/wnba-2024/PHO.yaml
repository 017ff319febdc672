format: 1
for: legends
id: PHO
name: Phoenix Mercury
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -3.3
home edge: -1.5
swing bonus: 6
Time shoot 2: 61
FT Shot: 80
OPG: 81.5
DPG: 84.8
Possessions: 76
Off Reb: 20 (5)
2 pt: 51
3 pt: 33
ANY OFFENSIVE: -1
FROM TURNOVER: 0
FROM STEAL: 0
FROM BLOCK: 1
TO FOUL: 0
COACHING POINTS: 13
TO TURNOVER: 0
TO STEAL: -1
TO BLOCK: 1
FROM FOUL: 0
ANY DEFENSIVE: -2
