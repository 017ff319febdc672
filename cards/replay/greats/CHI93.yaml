format: 1
for: replay
id: CHI93
name: 1992-93 Chicago Bulls
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.3
home edge: 4
swing bonus: -2
stays: Joe Courtney (1 of 2), Darrell Walker (2 of 2), Ed Nealy (2 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
walks: 13
players:
  - name: Scottie Pippen
    position: SF
    games: 81
    starts: 81
    minutes: 38.6
    leeway: 0
    GO-TO: 3
    2PT: 35
    3PT: 23
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 8
    jump: 3
    OR: 31
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 21
    long shots: 1.4
  - name: Michael Jordan
    position: SG
    games: 78
    starts: 78
    minutes: 39.3
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 8
    assists: 9
    jump: 3
    OR: 24
    DR: 3
    strays: 9
    Column 1: 2
    Column 4: 1
    Column 6: 3
    help steals: 10
    help fouls: 3
    blocks: 0
    help blocks: 8
    usage: 39
    long shots: 3.5
  - name: Horace Grant
    position: PF
    games: 77
    starts: 77
    minutes: 35.6
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 4
    OR: 45
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 12
    usage: 21
    long shots: 0.1
  - name: B.J. Armstrong
    position: PG
    games: 82
    starts: 74
    minutes: 30.4
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 34
    FT: 61
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 7
    jump: 1
    OR: 13
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 22
    long shots: 2.6
  - name: Scott Williams
    position: PF
    games: 71
    starts: 5
    minutes: 19.3
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 22
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 3
    jump: 5
    OR: 45
    DR: 6
    strays: 22
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 1
    help blocks: 10
    usage: 19
    long shots: 0.2
  - name: Bill Cartwright
    position: C
    games: 63
    starts: 63
    minutes: 19.9
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 3
    OR: 25
    DR: 4
    strays: 9
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 13
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 0
  - name: Stacey King
    position: C
    games: 76
    starts: 3
    minutes: 13.9
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 10
    assists: 4
    jump: 3
    OR: 36
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 17
    blocks: 0
    help blocks: 7
    usage: 25
    long shots: 0.3
  - name: John Paxson
    position: PG
    games: 59
    starts: 8
    minutes: 17.5
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 6
    jump: 1
    OR: 12
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 1
    usage: 11
    long shots: 1.8
  - name: Rodney McCray
    position: SF
    games: 64
    starts: 5
    minutes: 15.9
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 4
    jump: 2
    OR: 25
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 7
    long shots: 0.2
  - name: Will Perdue
    position: C
    games: 72
    starts: 16
    minutes: 13.9
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 4
    jump: 4
    OR: 44
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 1
    help blocks: 8
    usage: 21
    long shots: 0
  - name: Trent Tucker
    position: SG
    games: 69
    starts: 0
    minutes: 13.2
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 0
    ballhandling: 5
    giveaways: 1
    assists: 5
    jump: 1
    OR: 14
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 20
    long shots: 6.6
  - name: Darrell Walker
    position: PG
    games: 28
    starts: 0
    minutes: 13.1
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 43
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 5
    jump: 2
    OR: 31
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 9
    help fouls: 19
    blocks: 0
    help blocks: 1
    usage: 8
    long shots: 0
  - name: Corey Williams
    position: PG
    games: 35
    starts: 0
    minutes: 6.9
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 54
    Column 2: 1-2
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 7
    assists: 6
    jump: 2
    OR: 36
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 11
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 0.5
  - name: Ed Nealy
    position: PF
    games: 11
    starts: 0
    minutes: 7.2
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 23
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 1
    jump: 3
    OR: 22
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 12
    help fouls: 14
    blocks: 0
    help blocks: 8
    usage: 13
    long shots: 1.9
  - name: Joe Courtney
    position: PF
    games: 5
    starts: 0
    minutes: 6.8
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 10
    assists: 1
    jump: 2
    OR: 26
    DR: 1
    strays: 2
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 9
    usage: 20
    long shots: 0
  - name: Jo Jo English
    position: SG
    games: 6
    starts: 0
    minutes: 5.2
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 23
    FT: 44
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 2
    ballhandling: 2
    giveaways: 20
    assists: 1
    jump: 3
    OR: 35
    DR: 5
    strays: 12
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 14
    help fouls: 24
    blocks: 3
    help blocks: 10
    usage: 17
    long shots: 1.8
  - name: Ricky Blanton
    position: SF
    games: 2
    starts: 0
    minutes: 6.5
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 18
    assists: 4
    jump: 3
    OR: 43
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 18
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 30
    long shots: 0
