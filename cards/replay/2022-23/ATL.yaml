format: 1
for: replay
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.3
home edge: 2.5
swing bonus: -2
stays: Bruno Fernando (2 of 2), Frank Kaminsky (1 of 2), Garrison Mathews (2 of 2), Justin Holiday (1 of 2), Saddiq Bey (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Dejounte Murray
    position: SG
    games: 74
    starts: 74
    minutes: 36.4
    leeway: -1
    GO-TO: 3
    2PT: 36
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 8
    jump: 2
    OR: 14
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 3
    Column 6: 5
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 6.8
  - name: Trae Young
    position: PG
    games: 73
    starts: 73
    minutes: 34.8
    leeway: -1
    GO-TO: 1
    2PT: 34
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 4
    ballhandling: 4
    giveaways: 18
    assists: 16
    jump: 1
    OR: 15
    DR: 1
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 7
    help fouls: 1
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 8.5
  - name: John Collins
    position: PF
    games: 71
    starts: 71
    minutes: 30
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 24
    FT: 55
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 6
    assists: 2
    jump: 3
    OR: 16
    DR: 4
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 2
    help fouls: 12
    blocks: 1
    help blocks: 8
    usage: 25
    long shots: 5.3
  - name: De'Andre Hunter
    position: SF
    games: 67
    starts: 67
    minutes: 31.7
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 2
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 3
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 6.3
  - name: Onyeka Okongwu
    position: C
    games: 80
    starts: 18
    minutes: 23.1
    leeway: 3
    GO-TO: none
    2PT: 44
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 4
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 5
    OR: 43
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 2
    help blocks: 11
    usage: 19
    long shots: 0.3
  - name: Clint Capela
    position: C
    games: 65
    starts: 63
    minutes: 26.6
    leeway: 0
    GO-TO: none
    2PT: 45
    3PT: 25
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 2
    jump: 5
    OR: 51
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 1
    help blocks: 14
    usage: 22
    long shots: 0
  - name: Bogdan Bogdanović
    position: SG
    games: 54
    starts: 9
    minutes: 27.9
    leeway: -2
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 0
    ballhandling: 4
    giveaways: 2
    assists: 5
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 8
    usage: 28
    long shots: 11.1
  - name: AJ Griffin
    position: SF
    games: 72
    starts: 12
    minutes: 19.5
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 23
    long shots: 8.6
  - name: Jalen Johnson
    position: SF
    games: 70
    starts: 6
    minutes: 14.9
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 45
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 4
    jump: 4
    OR: 26
    DR: 5
    strays: 12
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 12
    blocks: 1
    help blocks: 9
    usage: 20
    long shots: 4.6
  - name: Aaron Holiday
    position: PG
    games: 63
    starts: 6
    minutes: 13.4
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 5
    jump: 2
    OR: 21
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 13
    help fouls: 9
    blocks: 0
    help blocks: 7
    usage: 13
    long shots: 4.7
  - name: Saddiq Bey
    position: SF
    games: 25
    starts: 7
    minutes: 25.2
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 3
    OR: 25
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 2
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 23
    long shots: 8.9
  - name: Justin Holiday
    position: SF
    games: 28
    starts: 0
    minutes: 14.7
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 0
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 1
    OR: 12
    DR: 1
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 10
    blocks: 1
    help blocks: 6
    usage: 12
    long shots: 9.1
  - name: Trent Forrest
    position: SG
    games: 23
    starts: 3
    minutes: 12
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 0
    ballhandling: 3
    giveaways: 9
    assists: 7
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 8
    usage: 4
    long shots: 0.3
  - name: Frank Kaminsky
    position: C
    games: 26
    starts: 0
    minutes: 6.8
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 55
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 7
    jump: 3
    OR: 13
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 4.9
  - name: Vit Krejci
    position: PG
    games: 29
    starts: 0
    minutes: 5.7
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 5
    jump: 2
    OR: 23
    DR: 3
    strays: 9
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 18
    blocks: 0
    help blocks: 3
    usage: 8
    long shots: 4.7
  - name: Jarrett Culver
    position: SF
    games: 10
    starts: 1
    minutes: 13.7
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 8
    assists: 1
    jump: 3
    OR: 41
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 10
    blocks: 1
    help blocks: 8
    usage: 20
    long shots: 3.1
  - name: Garrison Mathews
    position: SG
    games: 9
    starts: 0
    minutes: 9.3
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 2
    jump: 2
    OR: 13
    DR: 3
    strays: 8
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 1
    help fouls: 6
    blocks: 0
    help blocks: 8
    usage: 26
    long shots: 9.1
  - name: Tyrese Martin
    position: SG
    games: 16
    starts: 0
    minutes: 4.1
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 45
    DR: 3
    strays: 8
    Column 1: 4
    Column 4: 5
    Column 6: 4
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 1
    usage: 13
    long shots: 2.9
  - name: Bruno Fernando
    position: C
    games: 8
    starts: 0
    minutes: 5.1
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 54
    Column 2: 1-4
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 15
    assists: 2
    jump: 4
    OR: 46
    DR: 6
    strays: 23
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 3
    help blocks: 19
    usage: 54
    long shots: 1.6
  - name: Donovan Williams
    position: SG
    games: 2
    starts: 0
    minutes: 2
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 3
    jump: 3
    OR: 15
    DR: 6
    strays: 22
    Column 1: 4
    Column 4: 4
    Column 6: 5
    help steals: 5
    help fouls: 2
    blocks: 0
    help blocks: 6
    usage: 35
    long shots: 1.8
