format: 1
for: replay
id: CHI98
name: 1997-98 Chicago Bulls
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 7.1
home edge: 3.2
swing bonus: 0
stays: Jason Caffey (1 of 2), David Vaughn (2 of 3), Dickey Simpkins (2 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Michael Jordan
    position: SG
    games: 82
    starts: 82
    minutes: 38.8
    leeway: -2
    GO-TO: 1
    2PT: 34
    3PT: 23
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 5
    giveaways: 4
    assists: 6
    jump: 2
    OR: 23
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 3
    Column 6: 4
    help steals: 7
    help fouls: 2
    blocks: 0
    help blocks: 5
    usage: 49
    long shots: 1.9
  - name: Dennis Rodman
    position: PF
    games: 80
    starts: 66
    minutes: 35.7
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 22
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 4
    jump: 5
    OR: 53
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 2
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 1
    long shots: 0.4
  - name: Ron Harper
    position: PG
    games: 82
    starts: 82
    minutes: 27.9
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 22
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 2
    assists: 6
    jump: 2
    OR: 31
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 30
    long shots: 1.7
  - name: Toni Kukoč
    position: SF
    games: 74
    starts: 52
    minutes: 30.2
    leeway: -2
    GO-TO: 3
    2PT: 34
    3PT: 31
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 8
    jump: 2
    OR: 31
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 27
    long shots: 3.7
  - name: Luc Longley
    position: C
    games: 58
    starts: 58
    minutes: 29.4
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 3
    OR: 26
    DR: 6
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 12
    blocks: 1
    help blocks: 4
    usage: 44
    long shots: 0
  - name: Scottie Pippen
    position: SF
    games: 44
    starts: 44
    minutes: 37.5
    leeway: 2
    GO-TO: 2
    2PT: 35
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 10
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 8
    usage: 28
    long shots: 5.4
  - name: Randy Brown
    position: PG
    games: 71
    starts: 6
    minutes: 16.2
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 22
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 7
    jump: 1
    OR: 21
    DR: 1
    strays: 4
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 10
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 25
    long shots: 0.2
  - name: Steve Kerr
    position: PG
    games: 50
    starts: 0
    minutes: 22.4
    leeway: 2
    GO-TO: none
    2PT: 33
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 5
    jump: 1
    OR: 13
    DR: 1
    strays: 3
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 26
    long shots: 5.3
  - name: Scott Burrell
    position: SF
    games: 80
    starts: 3
    minutes: 13.7
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 3
    OR: 34
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 11
    help fouls: 14
    blocks: 0
    help blocks: 12
    usage: 31
    long shots: 6
  - name: Jason Caffey
    position: PF
    games: 51
    starts: 8
    minutes: 13.9
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 8
    assists: 3
    jump: 4
    OR: 42
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 16
    blocks: 0
    help blocks: 8
    usage: 30
    long shots: 0.1
  - name: Jud Buechler
    position: SF
    games: 74
    starts: 0
    minutes: 8.2
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 0
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 2
    OR: 25
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 10
    usage: 28
    long shots: 4.8
  - name: Bill Wennington
    position: C
    games: 48
    starts: 8
    minutes: 9.7
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 2
    jump: 3
    OR: 26
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 0
    help blocks: 3
    usage: 42
    long shots: 0
  - name: Joe Kleine
    position: C
    games: 46
    starts: 1
    minutes: 8.6
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 54
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 3
    OR: 31
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 6
    usage: 26
    long shots: 0
  - name: Dickey Simpkins
    position: PF
    games: 21
    starts: 0
    minutes: 11.3
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 5
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 23
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 18
    blocks: 0
    help blocks: 3
    usage: 20
    long shots: 0.2
  - name: Rusty LaRue
    position: PG
    games: 14
    starts: 0
    minutes: 10
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 2
    OR: 13
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 31
    long shots: 4.1
  - name: Keith Booth
    position: SF
    games: 6
    starts: 0
    minutes: 2.8
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 18
    assists: 4
    jump: 3
    OR: 41
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 22
    blocks: 0
    help blocks: 2
    usage: 99
    long shots: 0.7
  - name: David Vaughn
    position: PF
    games: 3
    starts: 0
    minutes: 2
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 2
    OR: 15
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 62
    long shots: 0
