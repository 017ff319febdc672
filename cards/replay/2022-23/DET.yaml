format: 1
for: replay
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -8.2
home edge: 2.5
swing bonus: -2
stays: Saddiq Bey (1 of 2), Nerlens Noel (1 of 2), Eugene Omoruyi (2 of 2), James Wiseman (2 of 2), Kevin Knox (1 of 2), R.J. Hampton (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 11
players:
  - name: Jaden Ivey
    position: SG
    games: 74
    starts: 73
    minutes: 31.1
    leeway: 1
    GO-TO: 3
    2PT: 32
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 3
    giveaways: 12
    assists: 10
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 8
    blocks: 0
    help blocks: 6
    usage: 28
    long shots: 7.1
  - name: Killian Hayes
    position: PG
    games: 76
    starts: 56
    minutes: 28.3
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 2
    giveaways: 8
    assists: 12
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 9
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 28
    long shots: 6.2
  - name: Bojan Bogdanović
    position: PF
    games: 59
    starts: 59
    minutes: 32.1
    leeway: -1
    GO-TO: 2
    2PT: 41
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 5
    jump: 2
    OR: 14
    DR: 3
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 17
    long shots: 8.7
  - name: Jalen Duren
    position: C
    games: 67
    starts: 31
    minutes: 24.9
    leeway: 0
    GO-TO: none
    2PT: 44
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 2
    jump: 5
    OR: 51
    DR: 6
    strays: 35
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 13
    blocks: 1
    help blocks: 10
    usage: 18
    long shots: 0.1
  - name: Saddiq Bey
    position: SF
    games: 52
    starts: 30
    minutes: 28.8
    leeway: -1
    GO-TO: 3
    2PT: 33
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 2
    assists: 3
    jump: 2
    OR: 23
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 23
    long shots: 9.1
  - name: Isaiah Stewart
    position: C
    games: 50
    starts: 47
    minutes: 28.3
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 4
    OR: 31
    DR: 6
    strays: 8
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 2
    help fouls: 8
    blocks: 1
    help blocks: 4
    usage: 24
    long shots: 6.7
  - name: Cory Joseph
    position: PG
    games: 62
    starts: 2
    minutes: 19.8
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 9
    jump: 1
    OR: 14
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 20
    long shots: 6.8
  - name: Isaiah Livers
    position: PF
    games: 52
    starts: 22
    minutes: 23.1
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 2
    OR: 14
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 8
    blocks: 1
    help blocks: 5
    usage: 10
    long shots: 7.8
  - name: Alec Burks
    position: SG
    games: 51
    starts: 8
    minutes: 22
    leeway: 1
    GO-TO: 2
    2PT: 32
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 14
    DR: 3
    strays: 8
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 16
    long shots: 9.8
  - name: Hamidou Diallo
    position: SF
    games: 56
    starts: 0
    minutes: 17.8
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 9
    assists: 3
    jump: 3
    OR: 26
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 10
    help fouls: 12
    blocks: 0
    help blocks: 9
    usage: 27
    long shots: 1
  - name: Marvin Bagley III
    position: C
    games: 42
    starts: 25
    minutes: 23.6
    leeway: 0
    GO-TO: 3
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 4
    OR: 36
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 1
    help blocks: 12
    usage: 26
    long shots: 3.1
  - name: James Wiseman
    position: C
    games: 24
    starts: 22
    minutes: 25.2
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 23
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 1
    jump: 4
    OR: 36
    DR: 6
    strays: 14
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 13
    blocks: 1
    help blocks: 13
    usage: 29
    long shots: 1.3
  - name: Kevin Knox
    position: SF
    games: 42
    starts: 1
    minutes: 14.1
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 5
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 3
    OR: 21
    DR: 4
    strays: 7
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 14
    blocks: 0
    help blocks: 12
    usage: 21
    long shots: 8.7
  - name: Rodney McGruder
    position: SG
    games: 32
    starts: 12
    minutes: 16.4
    leeway: 0
    GO-TO: none
    2PT: 25
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 21
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 17
    long shots: 8.1
  - name: Cade Cunningham
    position: PG
    games: 12
    starts: 12
    minutes: 33.3
    leeway: 1
    GO-TO: 3
    2PT: 33
    3PT: 24
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 12
    assists: 13
    jump: 3
    OR: 22
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 45
    long shots: 6.5
  - name: R.J. Hampton
    position: SG
    games: 21
    starts: 3
    minutes: 18.5
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 7
    usage: 24
    long shots: 6.9
  - name: Eugene Omoruyi
    position: SF
    games: 17
    starts: 4
    minutes: 21.9
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 2
    OR: 25
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 13
    blocks: 0
    help blocks: 3
    usage: 28
    long shots: 6.6
  - name: Jared Rhoden
    position: SG
    games: 14
    starts: 0
    minutes: 14.1
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 1
    jump: 3
    OR: 26
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 13
    blocks: 0
    help blocks: 2
    usage: 7
    long shots: 3.9
  - name: Nerlens Noel
    position: C
    games: 14
    starts: 3
    minutes: 10.9
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 3
    OR: 22
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 16
    help fouls: 24
    blocks: 3
    help blocks: 16
    usage: 12
    long shots: 0.5
  - name: Buddy Boeheim
    position: SF
    games: 10
    starts: 0
    minutes: 9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 22
    FT: 55
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 2
    jump: 2
    OR: 21
    DR: 1
    strays: 3
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 0
    usage: 10
    long shots: 8.7
  - name: Braxton Key
    position: SF
    games: 3
    starts: 0
    minutes: 3
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 2
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 2
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 23
    long shots: 0
  - name: Stanley Umude
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 3
    OR: 26
    DR: 6
    strays: 15
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 22
    help fouls: 10
    blocks: 6
    help blocks: 18
    usage: 74
    long shots: 1
