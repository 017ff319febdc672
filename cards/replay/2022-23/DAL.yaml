format: 1
for: replay
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.1
home edge: 2.5
swing bonus: -2
stays: Justin Holiday (2 of 2), Dorian Finney-Smith (1 of 2), Kyrie Irving (2 of 2), Markieff Morris (2 of 2), Spencer Dinwiddie (1 of 2), A.J. Lawson (2 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 14
players:
  - name: Luka Dončić
    position: PG
    games: 66
    starts: 66
    minutes: 36.2
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 1
    draws fouls: 5
    ballhandling: 4
    giveaways: 11
    assists: 15
    jump: 3
    OR: 16
    DR: 4
    strays: 12
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 11
    help fouls: 4
    blocks: 0
    help blocks: 8
    usage: 52
    long shots: 10.6
  - name: Reggie Bullock
    position: SF
    games: 78
    starts: 55
    minutes: 30.3
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 2
    OR: 13
    DR: 3
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 2
    long shots: 7.9
  - name: Tim Hardaway Jr.
    position: SF
    games: 71
    starts: 45
    minutes: 30.3
    leeway: -2
    GO-TO: none
    2PT: 26
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 2
    OR: 12
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 31
    long shots: 12
  - name: Spencer Dinwiddie
    position: SG
    games: 53
    starts: 53
    minutes: 34.1
    leeway: 1
    GO-TO: 3
    2PT: 35
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 3
    ballhandling: 5
    giveaways: 9
    assists: 8
    jump: 1
    OR: 12
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 15
    long shots: 8.8
  - name: Christian Wood
    position: C
    games: 67
    starts: 17
    minutes: 25.9
    leeway: 1
    GO-TO: 2
    2PT: 41
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 4
    jump: 4
    OR: 24
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 9
    blocks: 1
    help blocks: 15
    usage: 28
    long shots: 7.5
  - name: Josh Green
    position: SG
    games: 60
    starts: 21
    minutes: 25.7
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 52
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 2
    OR: 21
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 18
    long shots: 5.1
  - name: Dwight Powell
    position: C
    games: 76
    starts: 64
    minutes: 19.2
    leeway: 2
    GO-TO: none
    2PT: 46
    3PT: 24
    FT: 46
    Column 2: 1-5
    threes: 0
    extra threes: 2
    draws fouls: 6
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 3
    OR: 41
    DR: 3
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 24
    blocks: 0
    help blocks: 10
    usage: 8
    long shots: 0.2
  - name: Dorian Finney-Smith
    position: PF
    games: 40
    starts: 40
    minutes: 32.2
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 0
    ballhandling: 5
    giveaways: 4
    assists: 2
    jump: 2
    OR: 24
    DR: 3
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 10
    usage: 12
    long shots: 7.8
  - name: Maxi Kleber
    position: PF
    games: 37
    starts: 5
    minutes: 25.1
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 7
    blocks: 1
    help blocks: 6
    usage: 8
    long shots: 5.5
  - name: Kyrie Irving
    position: SG
    games: 20
    starts: 20
    minutes: 38.2
    leeway: -2
    GO-TO: 1
    2PT: 36
    3PT: 32
    FT: 63
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 7
    assists: 9
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 9
    usage: 37
    long shots: 8.8
  - name: Jaden Hardy
    position: SG
    games: 48
    starts: 5
    minutes: 14.8
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 2
    OR: 14
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 59
    long shots: 9.9
  - name: Frank Ntilikina
    position: SG
    games: 47
    starts: 5
    minutes: 12.9
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 4
    jump: 2
    OR: 13
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 10
    blocks: 0
    help blocks: 7
    usage: 10
    long shots: 4.9
  - name: Dāvis Bertāns
    position: PF
    games: 45
    starts: 1
    minutes: 10.9
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 6
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 2
    jump: 2
    OR: 13
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 16
    blocks: 0
    help blocks: 9
    usage: 23
    long shots: 12.5
  - name: JaVale McGee
    position: C
    games: 42
    starts: 7
    minutes: 8.5
    leeway: 0
    GO-TO: none
    2PT: 44
    3PT: 25
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 3
    ballhandling: 3
    giveaways: 16
    assists: 2
    jump: 4
    OR: 34
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 3
    help blocks: 20
    usage: 45
    long shots: 0.6
  - name: McKinley Wright IV
    position: PG
    games: 27
    starts: 1
    minutes: 12.4
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 10
    assists: 9
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 2
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 9
    usage: 28
    long shots: 3.5
  - name: Theo Pinson
    position: SG
    games: 40
    starts: 1
    minutes: 8.1
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 8
    jump: 3
    OR: 23
    DR: 3
    strays: 9
    Column 1: 5
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 1
    usage: 17
    long shots: 8
  - name: Justin Holiday
    position: SF
    games: 18
    starts: 2
    minutes: 16.4
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 12
    help fouls: 12
    blocks: 1
    help blocks: 10
    usage: 18
    long shots: 7.8
  - name: Kemba Walker
    position: PG
    games: 9
    starts: 1
    minutes: 16
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 4
    ballhandling: 5
    giveaways: 0
    assists: 7
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 5
    Column 4: 5
    Column 6: 2
    help steals: 1
    help fouls: 5
    blocks: 0
    help blocks: 10
    usage: 36
    long shots: 7
  - name: A.J. Lawson
    position: SG
    games: 14
    starts: 0
    minutes: 7.6
    leeway: 0
    GO-TO: none
    2PT: 43
    3PT: 26
    FT: 41
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 1
    jump: 3
    OR: 32
    DR: 5
    strays: 12
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 0
    usage: 53
    long shots: 7.8
  - name: Markieff Morris
    position: PF
    games: 8
    starts: 1
    minutes: 8.8
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 0
    ballhandling: 5
    giveaways: 8
    assists: 5
    jump: 2
    OR: 12
    DR: 5
    strays: 9
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 0
    usage: 69
    long shots: 8.9
  - name: Facundo Campazzo
    position: PG
    games: 8
    starts: 0
    minutes: 6.5
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 10
    jump: 2
    OR: 13
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 18
    help fouls: 3
    blocks: 0
    help blocks: 1
    usage: 6
    long shots: 5.3
  - name: Tyler Dorsey
    position: SF
    games: 3
    starts: 0
    minutes: 2.7
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 3
    OR: 41
    DR: 5
    strays: 10
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 99
    long shots: 1.7
  - name: Chris Silva
    position: PF
    games: 1
    starts: 0
    minutes: 3
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 4
    jump: 2
    OR: 15
    DR: 3
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 0
    help blocks: 5
    usage: 62
    long shots: 0
