format: 1
for: replay
id: CHI98
name: 1997-98 Chicago Bulls
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 7.1
home edge: 3.1
stays: David Vaughn (2 of 3), Dickey Simpkins (2 of 2), Jason Caffey (1 of 2)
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
    assists: 7
    jump: 2
    OR: 24
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 2
    Column 6: 4
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 6
    usage: 45
  - name: Dennis Rodman
    position: PF
    games: 80
    starts: 66
    minutes: 35.7
    leeway: 1
    2PT: 33
    3PT: 22
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 1
    ballhandling: 2
    giveaways: 4
    assists: 4
    jump: 5
    OR: 54
    DR: 6
    strays: 31
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 1
  - name: Ron Harper
    position: PG
    games: 82
    starts: 82
    minutes: 27.9
    leeway: -1
    2PT: 34
    3PT: 22
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 6
    jump: 2
    OR: 26
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 9
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 25
  - name: Toni Kukoč
    position: SF
    games: 74
    starts: 52
    minutes: 30.2
    leeway: -2
    GO-TO: 3
    2PT: 34
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 8
    jump: 2
    OR: 25
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 5
    usage: 22
  - name: Luc Longley
    position: C
    games: 58
    starts: 58
    minutes: 29.4
    leeway: 0
    2PT: 32
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 3
    OR: 33
    DR: 6
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 11
    blocks: 1
    help blocks: 3
    usage: 44
  - name: Scottie Pippen
    position: SF
    games: 44
    starts: 44
    minutes: 37.5
    leeway: 2
    GO-TO: 2
    2PT: 35
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 10
    jump: 2
    OR: 22
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 9
    usage: 25
  - name: Randy Brown
    position: PG
    games: 71
    starts: 6
    minutes: 16.2
    leeway: 0
    2PT: 26
    3PT: 22
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 3
    assists: 8
    jump: 1
    OR: 21
    DR: 1
    strays: 3
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 13
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 22
  - name: Steve Kerr
    position: PG
    games: 50
    starts: 0
    minutes: 22.4
    leeway: 2
    2PT: 33
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 5
    jump: 1
    OR: 14
    DR: 1
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 23
  - name: Scott Burrell
    position: SF
    games: 80
    starts: 3
    minutes: 13.7
    leeway: 0
    2PT: 33
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 3
    OR: 33
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 13
    blocks: 1
    help blocks: 3
    usage: 28
  - name: Jason Caffey
    position: PF
    games: 51
    starts: 8
    minutes: 13.9
    leeway: 1
    2PT: 34
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 4
    OR: 45
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 14
    blocks: 0
    help blocks: 12
    usage: 26
  - name: Jud Buechler
    position: SF
    games: 74
    starts: 0
    minutes: 8.2
    leeway: 0
    2PT: 36
    3PT: 26
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 0
    ballhandling: 5
    giveaways: 3
    assists: 5
    jump: 2
    OR: 22
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 22
  - name: Bill Wennington
    position: C
    games: 48
    starts: 8
    minutes: 9.7
    leeway: 0
    2PT: 32
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 3
    OR: 34
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 34
  - name: Joe Kleine
    position: C
    games: 46
    starts: 1
    minutes: 8.6
    leeway: -1
    2PT: 32
    3PT: 11
    FT: 54
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 0
    ballhandling: 1
    giveaways: 8
    assists: 4
    jump: 3
    OR: 26
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 31
  - name: Dickey Simpkins
    position: PF
    games: 21
    starts: 0
    minutes: 11.3
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 6
    ballhandling: 3
    giveaways: 5
    assists: 4
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 15
  - name: Rusty LaRue
    position: PG
    games: 14
    starts: 0
    minutes: 10
    leeway: -1
    2PT: 32
    3PT: 24
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 2
    OR: 13
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 33
  - name: Keith Booth
    position: SF
    games: 6
    starts: 0
    minutes: 2.8
    leeway: -1
    2PT: 32
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 3
    ballhandling: 2
    giveaways: 7
    assists: 4
    jump: 3
    OR: 51
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 94
  - name: David Vaughn
    position: PF
    games: 3
    starts: 0
    minutes: 2
    leeway: 0
    2PT: 33
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 14
    DR: 5
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 21
    blocks: 0
    help blocks: 4
    usage: 76
