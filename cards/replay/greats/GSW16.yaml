format: 1
for: replay
id: GSW16
name: 2015-16 Golden State Warriors
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 10.8
home edge: 2.8
swing bonus: 1
stays: Anderson Varejão (2 of 2), Jason Thompson (1 of 2)
3PT defense: -2
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Draymond Green
    position: PF
    games: 81
    starts: 81
    minutes: 34.7
    leeway: 4
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 51
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 2
    giveaways: 9
    assists: 10
    jump: 4
    OR: 23
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 6
    blocks: 1
    help blocks: 9
    usage: 20
    long shots: 4.3
  - name: Stephen Curry
    position: PG
    games: 79
    starts: 79
    minutes: 34.2
    leeway: 1
    GO-TO: 1
    2PT: 33
    3PT: 34
    FT: 63
    Column 2: 1-4
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 11
    assists: 12
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 1
    Column 6: 4
    help steals: 9
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 28
    long shots: 15.5
  - name: Klay Thompson
    position: SG
    games: 80
    starts: 80
    minutes: 33.3
    leeway: 1
    GO-TO: 1
    2PT: 35
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 3
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 2
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 22
    long shots: 11.5
  - name: Harrison Barnes
    position: SF
    games: 66
    starts: 59
    minutes: 30.9
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 1
    assists: 3
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 20
    long shots: 4.9
  - name: Andre Iguodala
    position: SF
    games: 65
    starts: 1
    minutes: 26.6
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 45
    Column 2: 1-4
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 6
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 8
    long shots: 4.2
  - name: Shaun Livingston
    position: PG
    games: 78
    starts: 3
    minutes: 19.5
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 61
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 2
    OR: 22
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 11
    long shots: 0.4
  - name: Andrew Bogut
    position: C
    games: 70
    starts: 66
    minutes: 20.7
    leeway: 2
    GO-TO: none
    2PT: 43
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 6
    assists: 5
    jump: 5
    OR: 34
    DR: 6
    strays: 29
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 20
    blocks: 2
    help blocks: 14
    usage: 8
    long shots: 0
  - name: Leandro Barbosa
    position: SG
    games: 68
    starts: 0
    minutes: 15.9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 3
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 21
    long shots: 4.7
  - name: Brandon Rush
    position: SG
    games: 72
    starts: 25
    minutes: 14.7
    leeway: 1
    GO-TO: none
    2PT: 26
    3PT: 32
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 14
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 8
    usage: 10
    long shots: 6.8
  - name: Marreese Speights
    position: C
    games: 72
    starts: 0
    minutes: 11.6
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 4
    OR: 35
    DR: 4
    strays: 8
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 19
    blocks: 1
    help blocks: 12
    usage: 69
    long shots: 3.4
  - name: Festus Ezeli
    position: C
    games: 46
    starts: 13
    minutes: 16.7
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 5
    OR: 44
    DR: 6
    strays: 12
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 17
    blocks: 1
    help blocks: 12
    usage: 23
    long shots: 0
  - name: Ian Clark
    position: SG
    games: 66
    starts: 1
    minutes: 8.8
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 8
    assists: 6
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 23
    long shots: 6.4
  - name: James Michael McAdoo
    position: PF
    games: 41
    starts: 1
    minutes: 6.4
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 3
    OR: 46
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 22
    blocks: 0
    help blocks: 11
    usage: 27
    long shots: 0.3
  - name: Anderson Varejão
    position: C
    games: 22
    starts: 0
    minutes: 8.5
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 43
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 5
    assists: 4
    jump: 3
    OR: 25
    DR: 5
    strays: 10
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 12
    usage: 21
    long shots: 0
  - name: Jason Thompson
    position: C
    games: 28
    starts: 1
    minutes: 6.4
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 6
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 4
    OR: 23
    DR: 6
    strays: 29
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 1
    help blocks: 8
    usage: 21
    long shots: 0
  - name: Kevon Looney
    position: PF
    games: 5
    starts: 0
    minutes: 4.2
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 1
    jump: 3
    OR: 46
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 14
    blocks: 0
    help blocks: 2
    usage: 61
    long shots: 1.4
