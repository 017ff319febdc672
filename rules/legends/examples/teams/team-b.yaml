# Team B of the rule book's example. The book does not give its FT Shot or Possessions.
format: 1
for: legends
id: B
name: Team B
Time shoot 2: 59
2 pt: 49
3 pt: 37
Off Reb: 23
FT Shot: 70
Possessions: 68
FROM STEAL: 2
COACHING POINTS: 24
TO STEAL: 1
TO BLOCK: 4
