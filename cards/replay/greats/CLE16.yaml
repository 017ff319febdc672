format: 1
for: replay
id: CLE16
name: 2015-16 Cleveland Cavaliers
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 6
home edge: 2.8
swing bonus: 1
stays: Anderson Varejão (1 of 2), Jared Cunningham (1 of 2), Channing Frye (2 of 2), Jordan McRae (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 14
players:
  - name: LeBron James
    position: SF
    games: 76
    starts: 76
    minutes: 35.6
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 1
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 11
    assists: 13
    jump: 3
    OR: 22
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 8
    usage: 28
    long shots: 4.9
  - name: Kevin Love
    position: PF
    games: 77
    starts: 77
    minutes: 31.5
    leeway: -1
    GO-TO: 3
    2PT: 33
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 4
    OR: 26
    DR: 6
    strays: 15
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 23
    long shots: 8.5
  - name: J.R. Smith
    position: SG
    games: 77
    starts: 77
    minutes: 30.7
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 32
    FT: 45
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 1
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 10.2
  - name: Tristan Thompson
    position: PF
    games: 82
    starts: 34
    minutes: 27.7
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 5
    giveaways: 3
    assists: 1
    jump: 4
    OR: 43
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 9
    usage: 8
    long shots: 0
  - name: Matthew Dellavedova
    position: PG
    games: 76
    starts: 14
    minutes: 24.6
    leeway: 1
    GO-TO: none
    2PT: 25
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 2
    giveaways: 6
    assists: 10
    jump: 1
    OR: 14
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 1
    usage: 20
    long shots: 6
  - name: Kyrie Irving
    position: PG
    games: 53
    starts: 53
    minutes: 31.5
    leeway: -1
    GO-TO: 1
    2PT: 35
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 10
    jump: 2
    OR: 16
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 31
    long shots: 7.3
  - name: Richard Jefferson
    position: SF
    games: 74
    starts: 5
    minutes: 17.9
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 2
    jump: 2
    OR: 13
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 12
    blocks: 0
    help blocks: 6
    usage: 14
    long shots: 6
  - name: Timofey Mozgov
    position: C
    games: 76
    starts: 48
    minutes: 17.4
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 2
    jump: 4
    OR: 34
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 20
    blocks: 1
    help blocks: 5
    usage: 23
    long shots: 0.2
  - name: Iman Shumpert
    position: SG
    games: 54
    starts: 5
    minutes: 24.4
    leeway: 2
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 2
    OR: 16
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 10
    long shots: 5.1
  - name: Mo Williams
    position: PG
    games: 41
    starts: 14
    minutes: 18.2
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 12
    assists: 7
    jump: 2
    OR: 11
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 30
    long shots: 6.2
  - name: James Jones
    position: SF
    games: 48
    starts: 0
    minutes: 9.6
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 13
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 15
    blocks: 0
    help blocks: 7
    usage: 22
    long shots: 9.8
  - name: Channing Frye
    position: C
    games: 26
    starts: 3
    minutes: 17.2
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 4
    assists: 2
    jump: 3
    OR: 16
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 26
    long shots: 11.1
  - name: Jared Cunningham
    position: SG
    games: 40
    starts: 3
    minutes: 8.9
    leeway: 0
    GO-TO: none
    2PT: 25
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 4
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 12
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 16
    blocks: 0
    help blocks: 1
    usage: 16
    long shots: 3.8
  - name: Anderson Varejão
    position: C
    games: 31
    starts: 0
    minutes: 10
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 4
    OR: 34
    DR: 6
    strays: 16
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 15
    long shots: 0.1
  - name: Jordan McRae
    position: PG
    games: 15
    starts: 1
    minutes: 7.5
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 32
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 1
    ballhandling: 2
    giveaways: 9
    assists: 11
    jump: 2
    OR: 15
    DR: 2
    strays: 7
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 11
    blocks: 0
    help blocks: 4
    usage: 99
    long shots: 3.3
  - name: Sasha Kaun
    position: C
    games: 25
    starts: 0
    minutes: 3.8
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 43
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 9
    assists: 1
    jump: 3
    OR: 56
    DR: 5
    strays: 8
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 13
    help fouls: 14
    blocks: 2
    help blocks: 6
    usage: 11
    long shots: 0
  - name: Dahntay Jones
    position: SF
    games: 1
    starts: 0
    minutes: 42
    leeway: -8
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 4
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 2
    help blocks: 8
    usage: 24
    long shots: 1.1
  - name: Joe Harris
    position: SG
    games: 5
    starts: 0
    minutes: 3
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 2
    giveaways: 14
    assists: 9
    jump: 2
    OR: 14
    DR: 6
    strays: 13
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 0
    help fouls: 3
    blocks: 0
    help blocks: 1
    usage: 7
    long shots: 3
