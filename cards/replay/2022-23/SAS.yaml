format: 1
for: replay
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -10
home edge: 2.5
swing bonus: -2
stays: Sandro Mamukelashvili (2 of 2), Devonte' Graham (2 of 2), Josh Richardson (1 of 2), Julian Champagnie (2 of 2), Jakob Poeltl (1 of 2)
3PT defense: 2
technical: 4
home rating: 1
road rating: 0
runs: 13
players:
  - name: Keldon Johnson
    position: SF
    games: 63
    starts: 63
    minutes: 32.7
    leeway: 2
    GO-TO: 2
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 16
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 18
    long shots: 9.3
  - name: Tre Jones
    position: PG
    games: 68
    starts: 65
    minutes: 29.2
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 61
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 3
    ballhandling: 5
    giveaways: 7
    assists: 12
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 5
    help steals: 10
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 25
    long shots: 3.7
  - name: Malaki Branham
    position: SG
    games: 66
    starts: 32
    minutes: 23.5
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 27
    long shots: 7.7
  - name: Jeremy Sochan
    position: PF
    games: 56
    starts: 53
    minutes: 26
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 3
    OR: 31
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 8
    usage: 29
    long shots: 4.3
  - name: Keita Bates-Diop
    position: PF
    games: 67
    starts: 42
    minutes: 21.7
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 4
    jump: 3
    OR: 23
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 7
    usage: 27
    long shots: 4.5
  - name: Zach Collins
    position: C
    games: 63
    starts: 26
    minutes: 22.9
    leeway: 2
    GO-TO: 3
    2PT: 36
    3PT: 31
    FT: 53
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 7
    jump: 4
    OR: 32
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 7
    help fouls: 20
    blocks: 1
    help blocks: 7
    usage: 16
    long shots: 4.7
  - name: Doug McDermott
    position: SF
    games: 64
    starts: 0
    minutes: 20.5
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 13
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 26
    long shots: 10.5
  - name: Jakob Poeltl
    position: C
    games: 46
    starts: 46
    minutes: 26.1
    leeway: 2
    GO-TO: none
    2PT: 43
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 5
    jump: 5
    OR: 43
    DR: 6
    strays: 29
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 8
    blocks: 2
    help blocks: 6
    usage: 26
    long shots: 0
  - name: Devin Vassell
    position: SG
    games: 38
    starts: 32
    minutes: 31
    leeway: -1
    GO-TO: 2
    2PT: 33
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 7
    jump: 2
    OR: 11
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 8
    usage: 17
    long shots: 10.4
  - name: Josh Richardson
    position: SG
    games: 42
    starts: 6
    minutes: 23.7
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 7
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 9
    help fouls: 4
    blocks: 0
    help blocks: 5
    usage: 26
    long shots: 9.5
  - name: Romeo Langford
    position: SG
    games: 43
    starts: 21
    minutes: 19.6
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 32
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 21
    long shots: 3.3
  - name: Blake Wesley
    position: SG
    games: 37
    starts: 1
    minutes: 18.1
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 31
    FT: 44
    Column 2: 1-2
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 15
    assists: 8
    jump: 2
    OR: 14
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 3
    usage: 26
    long shots: 3.5
  - name: Devonte' Graham
    position: PG
    games: 20
    starts: 8
    minutes: 26.4
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 7
    jump: 2
    OR: 12
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 24
    long shots: 12.4
  - name: Charles Bassey
    position: C
    games: 35
    starts: 2
    minutes: 14.5
    leeway: 0
    GO-TO: none
    2PT: 44
    3PT: 25
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 5
    jump: 5
    OR: 54
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 2
    help blocks: 10
    usage: 24
    long shots: 0.7
  - name: Isaiah Roby
    position: PF
    games: 42
    starts: 2
    minutes: 11.3
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 41
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 4
    jump: 3
    OR: 23
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 12
    blocks: 0
    help blocks: 7
    usage: 27
    long shots: 5.5
  - name: Stanley Johnson
    position: SF
    games: 30
    starts: 0
    minutes: 15.6
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 51
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 2
    giveaways: 7
    assists: 8
    jump: 3
    OR: 23
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 9
    help fouls: 9
    blocks: 0
    help blocks: 7
    usage: 22
    long shots: 3.7
  - name: Sandro Mamukelashvili
    position: C
    games: 19
    starts: 7
    minutes: 23.3
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 6
    jump: 4
    OR: 35
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 9
    usage: 32
    long shots: 6.5
  - name: Dominick Barlow
    position: PF
    games: 28
    starts: 0
    minutes: 14.6
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 4
    OR: 36
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 22
    blocks: 2
    help blocks: 9
    usage: 9
    long shots: 0.4
  - name: Gorgui Dieng
    position: C
    games: 31
    starts: 1
    minutes: 11.5
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 0
    ballhandling: 3
    giveaways: 8
    assists: 8
    jump: 4
    OR: 31
    DR: 6
    strays: 16
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 13
    usage: 26
    long shots: 8.9
  - name: Julian Champagnie
    position: SF
    games: 15
    starts: 3
    minutes: 20.9
    leeway: 0
    GO-TO: 3
    2PT: 41
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 1
    jump: 3
    OR: 22
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 10
    blocks: 0
    help blocks: 8
    usage: 15
    long shots: 10.8
  - name: Joshua Primo
    position: SG
    games: 4
    starts: 0
    minutes: 23.3
    leeway: -3
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 15
    assists: 9
    jump: 2
    OR: 15
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 1
    help fouls: 4
    blocks: 1
    help blocks: 11
    usage: 24
    long shots: 4.1
  - name: Jordan Hall
    position: SF
    games: 9
    starts: 0
    minutes: 9.2
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 2
    giveaways: 10
    assists: 7
    jump: 2
    OR: 21
    DR: 2
    strays: 7
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 0
    usage: 21
    long shots: 5.5
  - name: Alize Johnson
    position: PF
    games: 4
    starts: 0
    minutes: 7.5
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 1
    ballhandling: 1
    giveaways: 16
    assists: 2
    jump: 3
    OR: 34
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 9
    long shots: 1.2
