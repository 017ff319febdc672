format: 1
for: replay
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.8
home edge: 2.5
swing bonus: -2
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
    2PT: 41
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 10
    assists: 8
    jump: 1
    OR: 13
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 33
    long shots: 12.2
  - name: Draymond Green
    position: PF
    games: 73
    starts: 73
    minutes: 31.5
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 1
    giveaways: 11
    assists: 10
    jump: 3
    OR: 16
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 9
    blocks: 1
    help blocks: 5
    usage: 10
    long shots: 2.7
  - name: Klay Thompson
    position: SF
    games: 69
    starts: 69
    minutes: 33
    leeway: -1
    GO-TO: 2
    2PT: 33
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 0
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 7
    usage: 28
    long shots: 15.1
  - name: Kevon Looney
    position: C
    games: 82
    starts: 70
    minutes: 23.9
    leeway: 2
    GO-TO: none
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
    OR: 51
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 12
    blocks: 1
    help blocks: 5
    usage: 6
    long shots: 0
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
    draws fouls: 3
    ballhandling: 3
    giveaways: 8
    assists: 11
    jump: 3
    OR: 14
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 7
    usage: 36
    long shots: 15.4
  - name: Donte DiVincenzo
    position: SG
    games: 72
    starts: 36
    minutes: 26.3
    leeway: -2
    GO-TO: none
    2PT: 41
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 6
    jump: 2
    OR: 23
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 11
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 17
    long shots: 9.3
  - name: Jonathan Kuminga
    position: PF
    games: 67
    starts: 16
    minutes: 20.8
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 46
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 3
    OR: 24
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 11
    usage: 27
    long shots: 4.9
  - name: Anthony Lamb
    position: SF
    games: 62
    starts: 4
    minutes: 19.3
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 3
    OR: 25
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 7
    help fouls: 11
    blocks: 0
    help blocks: 7
    usage: 16
    long shots: 7.7
  - name: Andrew Wiggins
    position: SF
    games: 37
    starts: 37
    minutes: 32.2
    leeway: -1
    GO-TO: 3
    2PT: 41
    3PT: 32
    FT: 45
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 3
    jump: 2
    OR: 24
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 8
    blocks: 1
    help blocks: 8
    usage: 23
    long shots: 8.7
  - name: Moses Moody
    position: SG
    games: 63
    starts: 3
    minutes: 13
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 17
    long shots: 7.5
  - name: Ty Jerome
    position: SG
    games: 45
    starts: 2
    minutes: 18.1
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 8
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 19
    long shots: 5
  - name: JaMychal Green
    position: PF
    games: 57
    starts: 1
    minutes: 14
    leeway: 1
    GO-TO: none
    2PT: 44
    3PT: 32
    FT: 54
    Column 2: 1-4
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 3
    jump: 4
    OR: 35
    DR: 3
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 20
    blocks: 1
    help blocks: 12
    usage: 25
    long shots: 6.3
  - name: James Wiseman
    position: C
    games: 21
    starts: 0
    minutes: 12.5
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 25
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 4
    OR: 35
    DR: 4
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 11
    usage: 27
    long shots: 0.3
  - name: Patrick Baldwin Jr.
    position: SF
    games: 31
    starts: 0
    minutes: 7.3
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 5
    extra threes: 5
    draws fouls: 0
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 3
    OR: 12
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 8
    usage: 36
    long shots: 14.7
  - name: Andre Iguodala
    position: PF
    games: 8
    starts: 0
    minutes: 14.1
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 52
    Column 2: 1-4
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 1
    giveaways: 10
    assists: 9
    jump: 2
    OR: 14
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 12
    help fouls: 10
    blocks: 1
    help blocks: 5
    usage: 1
    long shots: 2.7
  - name: Gary Payton II
    position: SG
    games: 7
    starts: 0
    minutes: 16
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 3
    OR: 62
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 14
    help fouls: 13
    blocks: 1
    help blocks: 14
    usage: 18
    long shots: 2.7
  - name: Ryan Rollins
    position: PG
    games: 12
    starts: 0
    minutes: 5.2
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 6
    jump: 3
    OR: 31
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 19
    blocks: 1
    help blocks: 4
    usage: 23
    long shots: 3.9
  - name: Lester Quiñones
    position: SG
    games: 4
    starts: 0
    minutes: 4.5
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 7
    jump: 2
    OR: 34
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 1
    Column 6: 5
    help steals: 21
    help fouls: 0
    blocks: 0
    help blocks: 3
    usage: 32
    long shots: 2.9
