# Team A of the rule book's example. The book gives only the first three ratings.
format: 1
for: legends
id: A
name: Team A
Time shoot 2: 63
2 pt: 50
Off Reb: 36
3 pt: 35
FT Shot: 70
Possessions: 68
COACHING POINTS: 20
