# Both teams in most examples. It has no cubes, so no roll moves unless an example hands some out.
format: 1
for: legends
id: SAM
name: Samples
Time shoot 2: 65
FT Shot: 69
Possessions: 100
Off Reb: 25
2 pt: 50
3 pt: 35
COACHING POINTS: 0
