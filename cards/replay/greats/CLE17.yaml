format: 1
for: replay
id: CLE17
name: 2016-17 Cleveland Cavaliers
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 3.2
home edge: 3.2
swing bonus: -2
stays: Edy Tavares (2 of 2), Kyle Korver (2 of 2), Mike Dunleavy (1 of 2), DeAndre Liggins (1 of 2), Andrew Bogut (2 of 2), Deron Williams (2 of 2), Derrick Williams (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 12
players:
  - name: LeBron James
    position: SF
    games: 74
    starts: 74
    minutes: 37.8
    leeway: -1
    GO-TO: 1
    2PT: 42
    3PT: 31
    FT: 46
    Column 2: 1-4
    threes: 2
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 11
    assists: 15
    jump: 3
    OR: 22
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 7
    usage: 35
    long shots: 5.8
  - name: Kyrie Irving
    position: PG
    games: 72
    starts: 72
    minutes: 35.1
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 11
    jump: 1
    OR: 15
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 35
    long shots: 8.2
  - name: Tristan Thompson
    position: C
    games: 78
    starts: 78
    minutes: 29.9
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 11
    FT: 36
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 5
    giveaways: 5
    assists: 2
    jump: 4
    OR: 46
    DR: 6
    strays: 16
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 2
    help fouls: 9
    blocks: 1
    help blocks: 7
    usage: 7
    long shots: 0.1
  - name: Iman Shumpert
    position: SG
    games: 76
    starts: 31
    minutes: 25.5
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 9
    blocks: 0
    help blocks: 7
    usage: 12
    long shots: 6.3
  - name: Kevin Love
    position: PF
    games: 60
    starts: 60
    minutes: 31.4
    leeway: -2
    GO-TO: 2
    2PT: 33
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 5
    OR: 32
    DR: 6
    strays: 18
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 30
    long shots: 9.7
  - name: Richard Jefferson
    position: SF
    games: 79
    starts: 13
    minutes: 20.4
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 11
    blocks: 0
    help blocks: 3
    usage: 10
    long shots: 5.4
  - name: Channing Frye
    position: C
    games: 74
    starts: 15
    minutes: 18.9
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 0
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 3
    OR: 15
    DR: 5
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 15
    blocks: 1
    help blocks: 3
    usage: 37
    long shots: 11.1
  - name: J.R. Smith
    position: SG
    games: 41
    starts: 35
    minutes: 29
    leeway: -3
    GO-TO: none
    2PT: 32
    3PT: 26
    FT: 51
    Column 2: 1-2
    threes: 5
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 13
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 15
    long shots: 10.5
  - name: Kyle Korver
    position: SG
    games: 35
    starts: 1
    minutes: 24.5
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 35
    FT: 61
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 0
    ballhandling: 5
    giveaways: 5
    assists: 2
    jump: 2
    OR: 12
    DR: 2
    strays: 7
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 3
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 15
    long shots: 10.6
  - name: DeAndre Liggins
    position: SG
    games: 61
    starts: 19
    minutes: 12.3
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 31
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 2
    giveaways: 7
    assists: 4
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 15
    help fouls: 12
    blocks: 0
    help blocks: 10
    usage: 8
    long shots: 2.7
  - name: Deron Williams
    position: PG
    games: 24
    starts: 4
    minutes: 20.3
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 10
    assists: 9
    jump: 2
    OR: 11
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 1
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 4.8
  - name: Derrick Williams
    position: PF
    games: 25
    starts: 0
    minutes: 17.1
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 32
    FT: 51
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 4
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 2
    OR: 12
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 4
    help steals: 2
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 15
    long shots: 5.3
  - name: Kay Felder
    position: PG
    games: 42
    starts: 0
    minutes: 9.2
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 10
    jump: 2
    OR: 12
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 13
    help fouls: 10
    blocks: 0
    help blocks: 8
    usage: 36
    long shots: 2.4
  - name: Jordan McRae
    position: SG
    games: 37
    starts: 4
    minutes: 10.4
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 8
    usage: 34
    long shots: 5.7
  - name: James Jones
    position: SF
    games: 48
    starts: 2
    minutes: 7.9
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 33
    FT: 51
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 12
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 7
    help fouls: 12
    blocks: 0
    help blocks: 12
    usage: 13
    long shots: 7.4
  - name: Mike Dunleavy
    position: SF
    games: 23
    starts: 2
    minutes: 15.9
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 14
    DR: 3
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 1
    help fouls: 11
    blocks: 0
    help blocks: 2
    usage: 12
    long shots: 6.6
  - name: Chris Andersen
    position: C
    games: 12
    starts: 0
    minutes: 9.5
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 4
    OR: 35
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 24
    blocks: 2
    help blocks: 8
    usage: 12
    long shots: 0.9
  - name: Edy Tavares
    position: C
    games: 1
    starts: 0
    minutes: 24
    leeway: -4
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 15
    assists: 2
    jump: 4
    OR: 42
    DR: 6
    strays: 27
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 6
    help blocks: 18
    usage: 17
    long shots: 0
  - name: Larry Sanders
    position: C
    games: 5
    starts: 0
    minutes: 2.6
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 2
    jump: 3
    OR: 44
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 16
    help fouls: 24
    blocks: 2
    help blocks: 14
    usage: 30
    long shots: 0
  - name: Dahntay Jones
    position: SF
    games: 1
    starts: 0
    minutes: 12
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 12
    assists: 7
    jump: 2
    OR: 35
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 98
    long shots: 1.6
  - name: Andrew Bogut
    position: C
    games: 1
    starts: 0
    minutes: 1
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 14
    assists: 5
    jump: 2
    OR: 22
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 9
    usage: 25
    long shots: 0
