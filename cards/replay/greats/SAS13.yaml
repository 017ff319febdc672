format: 1
for: replay
id: SAS13
name: 2012-13 San Antonio Spurs
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 6.4
home edge: 3.7
swing bonus: -1
stays: James Anderson (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 12
players:
  - name: Danny Green
    position: SG
    games: 80
    starts: 80
    minutes: 27.5
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 2
    OR: 13
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 8
    usage: 22
    long shots: 8.8
  - name: Tony Parker
    position: PG
    games: 66
    starts: 66
    minutes: 32.9
    leeway: 0
    GO-TO: 1
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 3
    giveaways: 8
    assists: 14
    jump: 1
    OR: 12
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 1
    usage: 24
    long shots: 1.5
  - name: Tim Duncan
    position: C
    games: 69
    starts: 69
    minutes: 30.1
    leeway: -1
    GO-TO: 1
    2PT: 35
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 9
    assists: 6
    jump: 5
    OR: 26
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 5
    blocks: 2
    help blocks: 11
    usage: 24
    long shots: 0.2
  - name: Tiago Splitter
    position: PF
    games: 81
    starts: 58
    minutes: 24.7
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 4
    OR: 33
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 9
    blocks: 1
    help blocks: 4
    usage: 22
    long shots: 0
  - name: Kawhi Leonard
    position: SF
    games: 58
    starts: 57
    minutes: 31.2
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 2
    assists: 3
    jump: 3
    OR: 21
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 2
    Column 6: 4
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 22
    long shots: 4.5
  - name: Boris Diaw
    position: PF
    games: 75
    starts: 20
    minutes: 22.8
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 52
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 5
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 6
    usage: 13
    long shots: 2.1
  - name: Gary Neal
    position: SG
    games: 68
    starts: 17
    minutes: 21.8
    leeway: 1
    GO-TO: 3
    2PT: 32
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 21
    long shots: 7.9
  - name: Manu Ginóbili
    position: SG
    games: 60
    starts: 0
    minutes: 23.2
    leeway: 1
    GO-TO: 2
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 12
    assists: 11
    jump: 2
    OR: 16
    DR: 2
    strays: 7
    Column 1: 2
    Column 4: 1
    Column 6: 3
    help steals: 8
    help fouls: 10
    blocks: 0
    help blocks: 4
    usage: 18
    long shots: 7.8
  - name: Stephen Jackson
    position: SF
    games: 55
    starts: 6
    minutes: 19.5
    leeway: 2
    GO-TO: none
    2PT: 33
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 5
    usage: 22
    long shots: 7.3
  - name: Nando De Colo
    position: SG
    games: 72
    starts: 6
    minutes: 12.8
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 1
    giveaways: 10
    assists: 8
    jump: 2
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 10
    blocks: 0
    help blocks: 3
    usage: 19
    long shots: 4.1
  - name: Matt Bonner
    position: PF
    games: 68
    starts: 4
    minutes: 13.4
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 33
    FT: 52
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 15
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 3
    help fouls: 13
    blocks: 0
    help blocks: 6
    usage: 20
    long shots: 6
  - name: DeJuan Blair
    position: PF
    games: 61
    starts: 16
    minutes: 14
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 4
    OR: 34
    DR: 5
    strays: 7
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 19
    blocks: 0
    help blocks: 6
    usage: 23
    long shots: 0.1
  - name: Patty Mills
    position: PG
    games: 58
    starts: 2
    minutes: 11.3
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 8
    assists: 5
    jump: 1
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 8.9
  - name: Cory Joseph
    position: PG
    games: 28
    starts: 9
    minutes: 13.9
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 1
    ballhandling: 2
    giveaways: 7
    assists: 7
    jump: 2
    OR: 22
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 21
    long shots: 2.3
  - name: Aron Baynes
    position: C
    games: 16
    starts: 0
    minutes: 8.8
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 1
    jump: 3
    OR: 33
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 1
    help blocks: 11
    usage: 22
    long shots: 0.3
  - name: James Anderson
    position: SF
    games: 10
    starts: 0
    minutes: 9.4
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 8
    assists: 5
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 36
    long shots: 3.7
