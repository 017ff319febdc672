format: 1
for: replay
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
stays: Luke Kennard (2 of 2), Danny Green (1 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
runs: 11
players:
  - name: Dillon Brooks
    position: SF
    games: 73
    starts: 73
    minutes: 30.3
    leeway: 2
    2PT: 32
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 5
    assists: 4
    jump: 2
    OR: 14
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 0
    usage: 38
  - name: Ja Morant
    position: PG
    games: 61
    starts: 59
    minutes: 31.9
    leeway: 3
    GO-TO: 1
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 15
    jump: 3
    OR: 21
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 59
  - name: Tyus Jones
    position: PG
    games: 80
    starts: 22
    minutes: 24.3
    leeway: -2
    2PT: 35
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 10
    jump: 2
    OR: 14
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 5
    blocks: 0
    usage: 24
  - name: Desmond Bane
    position: SG
    games: 58
    starts: 58
    minutes: 31.7
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 8
    jump: 2
    OR: 15
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 32
  - name: Jaren Jackson Jr.
    position: C
    games: 63
    starts: 63
    minutes: 28.4
    leeway: 1
    GO-TO: 2
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 2
    jump: 4
    OR: 24
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 6
    usage: 24
  - name: Santi Aldama
    position: PF
    games: 77
    starts: 20
    minutes: 21.8
    leeway: -1
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 4
    draws fouls: 3
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 23
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 20
  - name: John Konchar
    position: SF
    games: 72
    starts: 23
    minutes: 20.8
    leeway: 1
    2PT: 42
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 8
  - name: David Roddy
    position: PF
    games: 70
    starts: 4
    minutes: 18
    leeway: 0
    2PT: 43
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 21
    DR: 4
    Column 1: 2
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 22
  - name: Xavier Tillman Sr.
    position: C
    games: 61
    starts: 29
    minutes: 19.3
    leeway: 2
    2PT: 43
    3PT: 25
    FT: 43
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 4
    OR: 35
    DR: 6
    Column 1: 2
    Column 4: 2
    Column 6: 3
    blocks: 2
    usage: 18
  - name: Steven Adams
    position: C
    games: 42
    starts: 42
    minutes: 27
    leeway: 1
    2PT: 42
    3PT: 11
    FT: 32
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 4
    jump: 5
    OR: 61
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 19
  - name: Brandon Clarke
    position: PF
    games: 56
    starts: 8
    minutes: 19.5
    leeway: -1
    GO-TO: 3
    2PT: 45
    3PT: 11
    FT: 52
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 4
    jump: 4
    OR: 32
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 2
  - name: Luke Kennard
    position: SG
    games: 24
    starts: 3
    minutes: 24.6
    leeway: 1
    2PT: 34
    3PT: 36
    FT: 62
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 5
    assists: 4
    jump: 2
    OR: 14
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 16
  - name: Ziaire Williams
    position: SF
    games: 37
    starts: 4
    minutes: 15.2
    leeway: -1
    2PT: 35
    3PT: 24
    FT: 54
    Column 2: 1-4
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 16
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 22
  - name: Jake LaRavia
    position: PF
    games: 35
    starts: 0
    minutes: 11.8
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 3
    assists: 2
    jump: 2
    OR: 22
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 6
  - name: Kennedy Chandler
    position: PG
    games: 36
    starts: 0
    minutes: 7.8
    leeway: -2
    2PT: 35
    3PT: 23
    FT: 43
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 3
    assists: 9
    jump: 2
    OR: 22
    DR: 5
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 17
  - name: Kenneth Lofton Jr.
    position: PF
    games: 24
    starts: 1
    minutes: 7.3
    leeway: 0
    2PT: 42
    3PT: 26
    FT: 45
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 5
    assists: 6
    jump: 4
    OR: 33
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 43
  - name: Vince Williams Jr.
    position: SG
    games: 15
    starts: 1
    minutes: 7
    leeway: 0
    2PT: 33
    3PT: 22
    FT: 55
    Column 2: 1-4
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 23
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 15
  - name: Danny Green
    position: SG
    games: 3
    starts: 0
    minutes: 14.3
    leeway: -2
    2PT: 32
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 22
    DR: 5
    Column 1: 2
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 5
  - name: Jacob Gilyard
    position: PG
    games: 1
    starts: 0
    minutes: 41
    leeway: -7
    2PT: 35
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 16
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 3
