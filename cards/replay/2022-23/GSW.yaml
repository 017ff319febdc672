format: 1
for: replay
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
stays: James Wiseman (1 of 2), Gary Payton II (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
runs: 11
players:
  - name: Jordan Poole
    position: PG
    games: 82
    starts: 43
    minutes: 30
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 4
    draws fouls: 3
    ballhandling: 3
    assists: 8
    jump: 1
    OR: 13
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 33
  - name: Draymond Green
    position: PF
    games: 73
    starts: 73
    minutes: 31.5
    leeway: 2
    2PT: 43
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 2
    draws fouls: 1
    ballhandling: 1
    assists: 10
    jump: 3
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 11
  - name: Klay Thompson
    position: SF
    games: 69
    starts: 69
    minutes: 33
    leeway: 1
    GO-TO: 2
    2PT: 34
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 14
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Kevon Looney
    position: C
    games: 82
    starts: 70
    minutes: 23.9
    leeway: 1
    2PT: 44
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 5
    OR: 46
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 8
  - name: Stephen Curry
    position: PG
    games: 56
    starts: 56
    minutes: 34.7
    leeway: 5
    GO-TO: 1
    2PT: 36
    3PT: 33
    FT: 63
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 11
    jump: 3
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 44
  - name: Donte DiVincenzo
    position: SG
    games: 72
    starts: 36
    minutes: 26.3
    leeway: -1
    2PT: 41
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 4
    blocks: 0
    usage: 16
  - name: Jonathan Kuminga
    position: PF
    games: 67
    starts: 16
    minutes: 20.8
    leeway: -1
    2PT: 41
    3PT: 31
    FT: 46
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 5
    jump: 3
    OR: 23
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 24
  - name: Anthony Lamb
    position: SF
    games: 62
    starts: 4
    minutes: 19.3
    leeway: -1
    2PT: 43
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 12
  - name: Andrew Wiggins
    position: SF
    games: 37
    starts: 37
    minutes: 32.2
    leeway: 0
    GO-TO: 3
    2PT: 42
    3PT: 32
    FT: 45
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 25
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 23
  - name: Moses Moody
    position: SG
    games: 63
    starts: 3
    minutes: 13
    leeway: -1
    2PT: 42
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 22
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 12
  - name: Ty Jerome
    position: SG
    games: 45
    starts: 2
    minutes: 18.1
    leeway: 0
    2PT: 42
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 8
    jump: 2
    OR: 13
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 13
  - name: JaMychal Green
    position: PF
    games: 57
    starts: 1
    minutes: 14
    leeway: -1
    2PT: 45
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 3
    jump: 4
    OR: 33
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 1
    blocks: 2
    usage: 21
  - name: James Wiseman
    position: C
    games: 21
    starts: 0
    minutes: 12.5
    leeway: -1
    2PT: 43
    3PT: 25
    FT: 51
    Column 2: 1-4
    threes: 1
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 4
    OR: 25
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    blocks: 1
    usage: 24
  - name: Patrick Baldwin Jr.
    position: SF
    games: 31
    starts: 0
    minutes: 7.3
    leeway: -1
    2PT: 34
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 6
    draws fouls: 0
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 13
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 27
  - name: Andre Iguodala
    position: PF
    games: 8
    starts: 0
    minutes: 14.1
    leeway: -2
    2PT: 41
    3PT: 23
    FT: 52
    Column 2: 1-4
    threes: 3
    draws fouls: 1
    ballhandling: 2
    assists: 7
    jump: 2
    OR: 16
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 1
  - name: Gary Payton II
    position: SG
    games: 7
    starts: 0
    minutes: 16
    leeway: -2
    2PT: 41
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 2
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 43
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 2
    usage: 13
  - name: Ryan Rollins
    position: PG
    games: 12
    starts: 0
    minutes: 5.2
    leeway: -1
    2PT: 33
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 1
    assists: 5
    jump: 3
    OR: 24
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 23
  - name: Lester Quiñones
    position: SG
    games: 4
    starts: 0
    minutes: 4.5
    leeway: -1
    2PT: 35
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 3
    ballhandling: 3
    assists: 5
    jump: 2
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 27
