format: 1
for: replay
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.1
home edge: 2.5
swing bonus: -2
stays: Cameron Johnson (1 of 2), Kevin Durant (2 of 2), Mikal Bridges (1 of 2), T.J. Warren (2 of 2), Dario Šarić (1 of 2), Darius Bazley (2 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Mikal Bridges
    position: SF
    games: 56
    starts: 56
    minutes: 36.4
    leeway: 0
    GO-TO: none
    2PT: 35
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
    OR: 15
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 8
    usage: 27
    long shots: 6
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
    assists: 4
    jump: 5
    OR: 34
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 9
    blocks: 1
    help blocks: 5
    usage: 13
    long shots: 0.6
  - name: Torrey Craig
    position: PF
    games: 79
    starts: 60
    minutes: 24.7
    leeway: -3
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 32
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 8
    blocks: 1
    help blocks: 11
    usage: 12
    long shots: 6.1
  - name: Chris Paul
    position: PG
    games: 59
    starts: 59
    minutes: 32
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 13
    jump: 2
    OR: 13
    DR: 3
    strays: 7
    Column 1: 2
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 24
    long shots: 6.5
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
    giveaways: 10
    assists: 10
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 26
    long shots: 8.1
  - name: Damion Lee
    position: SG
    games: 74
    starts: 5
    minutes: 20.4
    leeway: -2
    GO-TO: none
    2PT: 31
    3PT: 34
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 2
    OR: 15
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 25
    long shots: 7.6
  - name: Josh Okogie
    position: SG
    games: 72
    starts: 26
    minutes: 18.8
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 4
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 3
    OR: 35
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 2
    Column 6: 2
    help steals: 9
    help fouls: 7
    blocks: 1
    help blocks: 4
    usage: 25
    long shots: 6.8
  - name: Jock Landale
    position: C
    games: 69
    starts: 4
    minutes: 14.2
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 23
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 4
    OR: 42
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 20
    blocks: 1
    help blocks: 7
    usage: 27
    long shots: 3.9
  - name: Cameron Payne
    position: PG
    games: 48
    starts: 15
    minutes: 20.2
    leeway: 0
    GO-TO: 3
    2PT: 32
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 10
    assists: 12
    jump: 2
    OR: 12
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 20
    long shots: 8.7
  - name: Ish Wainright
    position: SF
    games: 60
    starts: 2
    minutes: 15.3
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 23
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 16
    blocks: 1
    help blocks: 6
    usage: 15
    long shots: 8.6
  - name: Bismack Biyombo
    position: C
    games: 61
    starts: 14
    minutes: 14.3
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 33
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 3
    jump: 5
    OR: 41
    DR: 6
    strays: 24
    Column 1: 1
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 4
    help blocks: 12
    usage: 14
    long shots: 0
  - name: Landry Shamet
    position: SG
    games: 40
    starts: 9
    minutes: 20.2
    leeway: 0
    GO-TO: none
    2PT: 24
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 6
    jump: 1
    OR: 13
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 25
    long shots: 11.2
  - name: Dario Šarić
    position: PF
    games: 37
    starts: 12
    minutes: 14.4
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 4
    OR: 33
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 16
    blocks: 0
    help blocks: 6
    usage: 27
    long shots: 5.7
  - name: Cameron Johnson
    position: PF
    games: 17
    starts: 16
    minutes: 25.2
    leeway: -1
    GO-TO: 3
    2PT: 35
    3PT: 34
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 3
    jump: 2
    OR: 16
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 16
    long shots: 10
  - name: Duane Washington Jr.
    position: SG
    games: 31
    starts: 3
    minutes: 12.7
    leeway: 0
    GO-TO: none
    2PT: 24
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 14
    assists: 10
    jump: 2
    OR: 11
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 75
    long shots: 12.1
  - name: Terrence Ross
    position: SG
    games: 21
    starts: 0
    minutes: 18.4
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 6
    jump: 3
    OR: 16
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 10
    blocks: 0
    help blocks: 3
    usage: 30
    long shots: 10.8
  - name: Saben Lee
    position: PG
    games: 23
    starts: 1
    minutes: 15.8
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 9
    assists: 11
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 27
    long shots: 3.4
  - name: Kevin Durant
    position: PF
    games: 8
    starts: 8
    minutes: 33.6
    leeway: -5
    GO-TO: 1
    2PT: 36
    3PT: 34
    FT: 55
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 3
    OR: 12
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 5
    help steals: 1
    help fouls: 0
    blocks: 1
    help blocks: 8
    usage: 30
    long shots: 6.2
  - name: T.J. Warren
    position: SF
    games: 16
    starts: 0
    minutes: 12.3
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 3
    jump: 3
    OR: 34
    DR: 5
    strays: 11
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 16
    blocks: 1
    help blocks: 11
    usage: 25
    long shots: 3.7
  - name: Darius Bazley
    position: C
    games: 7
    starts: 0
    minutes: 8.7
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 11
    assists: 4
    jump: 3
    OR: 24
    DR: 6
    strays: 17
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 11
    help fouls: 19
    blocks: 3
    help blocks: 18
    usage: 34
    long shots: 3.5
