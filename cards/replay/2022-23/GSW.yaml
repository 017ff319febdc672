format: 1
for: replay
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.8
home edge: 2.3
stays: James Wiseman (1 of 2), Gary Payton II (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Jordan Poole
    position: PG
    games: 82
    starts: 43
    minutes: 30
    leeway: -1
    GO-TO: 1
    2PT: 36
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 9
    jump: 1
    OR: 13
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 32
  - name: Draymond Green
    position: PF
    games: 73
    starts: 73
    minutes: 31.5
    leeway: 1
    2PT: 42
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 1
    giveaways: 10
    assists: 10
    jump: 3
    OR: 15
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 12
    usage: 11
  - name: Klay Thompson
    position: SF
    games: 69
    starts: 69
    minutes: 33
    leeway: -1
    GO-TO: 2
    2PT: 32
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 2
    OR: 14
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 27
  - name: Kevon Looney
    position: C
    games: 82
    starts: 70
    minutes: 23.9
    leeway: 1
    2PT: 43
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 2
    assists: 5
    jump: 5
    OR: 52
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 14
    blocks: 1
    help blocks: 3
    usage: 7
  - name: Stephen Curry
    position: PG
    games: 56
    starts: 56
    minutes: 34.7
    leeway: 0
    GO-TO: 1
    2PT: 34
    3PT: 33
    FT: 63
    Column 2: 1-4
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 11
    jump: 3
    OR: 15
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 6
    usage: 40
  - name: Donte DiVincenzo
    position: SG
    games: 72
    starts: 36
    minutes: 26.3
    leeway: -1
    2PT: 36
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 6
    jump: 2
    OR: 22
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 11
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 14
  - name: Jonathan Kuminga
    position: PF
    games: 67
    starts: 16
    minutes: 20.8
    leeway: 1
    2PT: 36
    3PT: 32
    FT: 46
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 3
    OR: 24
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 12
    usage: 29
  - name: Anthony Lamb
    position: SF
    games: 62
    starts: 4
    minutes: 19.3
    leeway: 1
    2PT: 42
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 3
    OR: 24
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 0
    help blocks: 8
    usage: 14
  - name: Andrew Wiggins
    position: SF
    games: 37
    starts: 37
    minutes: 32.2
    leeway: -2
    GO-TO: 3
    2PT: 41
    3PT: 32
    FT: 45
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 2
    OR: 25
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 8
    blocks: 1
    help blocks: 6
    usage: 23
  - name: Moses Moody
    position: SG
    games: 63
    starts: 3
    minutes: 13
    leeway: 0
    2PT: 36
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 4
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 2
    OR: 22
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 17
  - name: Ty Jerome
    position: SG
    games: 45
    starts: 2
    minutes: 18.1
    leeway: 1
    2PT: 41
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 8
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 17
  - name: JaMychal Green
    position: PF
    games: 57
    starts: 1
    minutes: 14
    leeway: 0
    2PT: 43
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 4
    OR: 34
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 13
    blocks: 1
    help blocks: 6
    usage: 30
  - name: James Wiseman
    position: C
    games: 21
    starts: 0
    minutes: 12.5
    leeway: 1
    2PT: 42
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 4
    OR: 32
    DR: 4
    strays: 8
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 1
    help blocks: 11
    usage: 30
  - name: Patrick Baldwin Jr.
    position: SF
    games: 31
    starts: 0
    minutes: 7.3
    leeway: 0
    2PT: 32
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 3
    OR: 11
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 33
  - name: Andre Iguodala
    position: PF
    games: 8
    starts: 0
    minutes: 14.1
    leeway: -1
    2PT: 35
    3PT: 23
    FT: 52
    Column 2: 1-4
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 13
    assists: 8
    jump: 2
    OR: 22
    DR: 3
    strays: 3
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 9
    blocks: 2
    help blocks: 8
    usage: 1
  - name: Gary Payton II
    position: SG
    games: 7
    starts: 0
    minutes: 16
    leeway: -1
    2PT: 36
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 3
    OR: 66
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 11
    help fouls: 20
    blocks: 2
    help blocks: 12
    usage: 19
  - name: Ryan Rollins
    position: PG
    games: 12
    starts: 0
    minutes: 5.2
    leeway: -1
    2PT: 32
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 1
    giveaways: 24
    assists: 5
    jump: 3
    OR: 35
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 16
    help fouls: 22
    blocks: 0
    help blocks: 9
    usage: 22
  - name: Lester Quiñones
    position: SG
    games: 4
    starts: 0
    minutes: 4.5
    leeway: -1
    2PT: 33
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 4
    ballhandling: 1
    giveaways: 24
    assists: 6
    jump: 2
    OR: 24
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 4
    help steals: 12
    help fouls: 2
    blocks: 0
    help blocks: 3
    usage: 32
