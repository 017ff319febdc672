format: 1
for: replay
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.1
home edge: 2.3
stays: Cameron Johnson (1 of 2), Kevin Durant (2 of 2), Mikal Bridges (1 of 2), T.J. Warren (2 of 2), Dario Šarić (1 of 2), Darius Bazley (2 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
players:
  - name: Mikal Bridges
    position: SF
    games: 56
    starts: 56
    minutes: 36.4
    leeway: 1
    2PT: 36
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 5
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 9
    usage: 24
  - name: Deandre Ayton
    position: C
    games: 67
    starts: 67
    minutes: 30.4
    leeway: -1
    GO-TO: 2
    2PT: 42
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 5
    OR: 33
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 8
    blocks: 1
    help blocks: 3
    usage: 12
  - name: Torrey Craig
    position: PF
    games: 79
    starts: 60
    minutes: 24.7
    leeway: -2
    2PT: 36
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 0
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 26
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 1
    help blocks: 10
    usage: 14
  - name: Chris Paul
    position: PG
    games: 59
    starts: 59
    minutes: 32
    leeway: -2
    2PT: 35
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 14
    jump: 2
    OR: 13
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 2
    Column 6: 4
    help steals: 9
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 26
  - name: Devin Booker
    position: SG
    games: 53
    starts: 53
    minutes: 34.6
    leeway: 1
    GO-TO: 1
    2PT: 42
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 3
    ballhandling: 5
    giveaways: 11
    assists: 10
    jump: 2
    OR: 21
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 27
  - name: Damion Lee
    position: SG
    games: 74
    starts: 5
    minutes: 20.4
    leeway: -1
    2PT: 32
    3PT: 34
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 2
    OR: 16
    DR: 3
    strays: 7
    Column 1: 2
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 17
  - name: Josh Okogie
    position: SG
    games: 72
    starts: 26
    minutes: 18.8
    leeway: 0
    2PT: 32
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 5
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 3
    OR: 36
    DR: 2
    strays: 7
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 12
    help fouls: 7
    blocks: 1
    help blocks: 4
    usage: 23
  - name: Jock Landale
    position: C
    games: 69
    starts: 4
    minutes: 14.2
    leeway: 0
    2PT: 42
    3PT: 23
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 4
    jump: 4
    OR: 43
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 8
    usage: 26
  - name: Cameron Payne
    position: PG
    games: 48
    starts: 15
    minutes: 20.2
    leeway: -2
    GO-TO: 3
    2PT: 33
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 13
    assists: 12
    jump: 2
    OR: 13
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 25
  - name: Ish Wainright
    position: SF
    games: 60
    starts: 2
    minutes: 15.3
    leeway: 0
    2PT: 35
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 5
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 26
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 11
    help fouls: 14
    blocks: 1
    help blocks: 8
    usage: 10
  - name: Bismack Biyombo
    position: C
    games: 61
    starts: 14
    minutes: 14.3
    leeway: 1
    2PT: 41
    3PT: 11
    FT: 33
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 3
    jump: 5
    OR: 35
    DR: 6
    strays: 27
    Column 1: 1
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 4
    help blocks: 14
    usage: 13
  - name: Landry Shamet
    position: SG
    games: 40
    starts: 9
    minutes: 20.2
    leeway: -1
    2PT: 25
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 6
    jump: 1
    OR: 13
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 24
  - name: Dario Šarić
    position: PF
    games: 37
    starts: 12
    minutes: 14.4
    leeway: 2
    2PT: 33
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 4
    OR: 25
    DR: 5
    strays: 8
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 14
    blocks: 0
    help blocks: 6
    usage: 25
  - name: Cameron Johnson
    position: PF
    games: 17
    starts: 16
    minutes: 25.2
    leeway: 0
    GO-TO: 3
    2PT: 35
    3PT: 34
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 3
    jump: 2
    OR: 15
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 16
  - name: Duane Washington Jr.
    position: SG
    games: 31
    starts: 3
    minutes: 12.7
    leeway: 0
    2PT: 25
    3PT: 31
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 12
    assists: 8
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 8
    usage: 76
  - name: Terrence Ross
    position: SG
    games: 21
    starts: 0
    minutes: 18.4
    leeway: -1
    2PT: 41
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 6
    jump: 3
    OR: 15
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 10
    blocks: 0
    help blocks: 2
    usage: 28
  - name: Saben Lee
    position: PG
    games: 23
    starts: 1
    minutes: 15.8
    leeway: 0
    2PT: 32
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 10
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 1
    Column 6: 2
    help steals: 15
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 25
  - name: Kevin Durant
    position: PF
    games: 8
    starts: 8
    minutes: 33.6
    leeway: -5
    GO-TO: 1
    2PT: 36
    3PT: 35
    FT: 55
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 10
    assists: 5
    jump: 3
    OR: 12
    DR: 5
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 5
    help steals: 0
    help fouls: 0
    blocks: 1
    help blocks: 7
    usage: 27
  - name: T.J. Warren
    position: SF
    games: 16
    starts: 0
    minutes: 12.3
    leeway: -1
    2PT: 35
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 2
    jump: 3
    OR: 23
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 10
    blocks: 1
    help blocks: 8
    usage: 24
  - name: Darius Bazley
    position: C
    games: 7
    starts: 0
    minutes: 8.7
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 16
    assists: 7
    jump: 3
    OR: 34
    DR: 6
    strays: 9
    Column 1: 1
    Column 4: 2
    Column 6: 1
    help steals: 16
    help fouls: 24
    blocks: 3
    help blocks: 15
    usage: 33
