format: 1
for: replay
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.6
home edge: 2.5
swing bonus: -2
stays: Patrick Beverley (1 of 2), Davon Reed (2 of 2), Thomas Bryant (1 of 2), Russell Westbrook (1 of 2), D'Angelo Russell (2 of 2), Damian Jones (1 of 2), Jarred Vanderbilt (2 of 2), Juan Toscano-Anderson (1 of 2), Kendrick Nunn (1 of 2), Malik Beasley (2 of 2), Matt Ryan (1 of 2), Mo Bamba (2 of 2), Rui Hachimura (2 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
runs: 11
players:
  - name: Dennis Schröder
    position: PG
    games: 66
    starts: 50
    minutes: 30.1
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 1
    OR: 13
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 5.3
  - name: LeBron James
    position: PF
    games: 55
    starts: 54
    minutes: 35.5
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 12
    assists: 12
    jump: 3
    OR: 16
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 9
    usage: 41
    long shots: 9
  - name: Anthony Davis
    position: C
    games: 56
    starts: 54
    minutes: 34
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 24
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 4
    draws fouls: 4
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 5
    OR: 36
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 8
    blocks: 2
    help blocks: 12
    usage: 30
    long shots: 1.8
  - name: Troy Brown Jr.
    position: SF
    games: 76
    starts: 45
    minutes: 24.5
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 0
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 12
    long shots: 7.1
  - name: Austin Reaves
    position: SG
    games: 64
    starts: 22
    minutes: 28.8
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 2
    draws fouls: 4
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 1
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 16
    long shots: 5.5
  - name: Russell Westbrook
    position: PG
    games: 52
    starts: 3
    minutes: 28.7
    leeway: 0
    GO-TO: 3
    2PT: 33
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 3
    ballhandling: 2
    giveaways: 15
    assists: 14
    jump: 3
    OR: 24
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 11
    help fouls: 6
    blocks: 0
    help blocks: 8
    usage: 32
    long shots: 6.6
  - name: Lonnie Walker IV
    position: SG
    games: 56
    starts: 32
    minutes: 23.2
    leeway: 2
    GO-TO: 3
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 1
    OR: 12
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 15
    long shots: 8.9
  - name: Patrick Beverley
    position: SG
    games: 45
    starts: 45
    minutes: 26.9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 9
    help fouls: 11
    blocks: 0
    help blocks: 9
    usage: 4
    long shots: 6
  - name: Wenyen Gabriel
    position: C
    games: 68
    starts: 2
    minutes: 15.1
    leeway: 2
    GO-TO: none
    2PT: 43
    3PT: 24
    FT: 45
    Column 2: 1-4
    threes: 1
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 4
    OR: 44
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 21
    blocks: 1
    help blocks: 8
    usage: 14
    long shots: 1.6
  - name: Thomas Bryant
    position: C
    games: 41
    starts: 25
    minutes: 21.4
    leeway: 1
    GO-TO: 3
    2PT: 46
    3PT: 32
    FT: 53
    Column 2: 1-4
    threes: 1
    extra threes: 2
    draws fouls: 3
    ballhandling: 5
    giveaways: 1
    assists: 2
    jump: 4
    OR: 32
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 8
    blocks: 1
    help blocks: 4
    usage: 15
    long shots: 2.6
  - name: Rui Hachimura
    position: PF
    games: 33
    starts: 9
    minutes: 22.4
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 1
    jump: 3
    OR: 22
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 2
    help fouls: 3
    blocks: 0
    help blocks: 9
    usage: 24
    long shots: 4.3
  - name: Jarred Vanderbilt
    position: PF
    games: 26
    starts: 24
    minutes: 24
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 4
    OR: 34
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 10
    help fouls: 11
    blocks: 0
    help blocks: 5
    usage: 9
    long shots: 2.4
  - name: Malik Beasley
    position: SG
    games: 26
    starts: 14
    minutes: 23.9
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 6
    assists: 2
    jump: 2
    OR: 12
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 32
    long shots: 13.4
  - name: Kendrick Nunn
    position: SG
    games: 39
    starts: 2
    minutes: 13.5
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 8
    assists: 4
    jump: 2
    OR: 12
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 38
    long shots: 10.5
  - name: D'Angelo Russell
    position: PG
    games: 17
    starts: 17
    minutes: 30.9
    leeway: -1
    GO-TO: 3
    2PT: 41
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 11
    jump: 2
    OR: 13
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 5
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 10
    usage: 22
    long shots: 9.3
  - name: Max Christie
    position: SG
    games: 41
    starts: 3
    minutes: 12.5
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 2
    jump: 2
    OR: 13
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 8
    usage: 10
    long shots: 5.3
  - name: Juan Toscano-Anderson
    position: SF
    games: 30
    starts: 7
    minutes: 12.2
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 3
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 13
    blocks: 0
    help blocks: 10
    usage: 4
    long shots: 2.3
  - name: Damian Jones
    position: C
    games: 22
    starts: 1
    minutes: 8
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 1
    jump: 4
    OR: 41
    DR: 4
    strays: 5
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 11
    blocks: 3
    help blocks: 10
    usage: 17
    long shots: 0.6
  - name: Matt Ryan
    position: SF
    games: 12
    starts: 0
    minutes: 10.8
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 31
    FT: 54
    Column 2: 1-2
    threes: 5
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 1
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 17
    blocks: 0
    help blocks: 0
    usage: 19
    long shots: 9.5
  - name: Mo Bamba
    position: C
    games: 9
    starts: 1
    minutes: 9.8
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 3
    ballhandling: 2
    giveaways: 13
    assists: 2
    jump: 5
    OR: 43
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 3
    help blocks: 17
    usage: 18
    long shots: 5.6
  - name: Cole Swider
    position: SF
    games: 7
    starts: 0
    minutes: 5.9
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 5
    jump: 2
    OR: 15
    DR: 5
    strays: 12
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 0
    help fouls: 8
    blocks: 0
    help blocks: 1
    usage: 7
    long shots: 4.3
  - name: Scotty Pippen Jr.
    position: PG
    games: 6
    starts: 0
    minutes: 5.3
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 7
    assists: 2
    jump: 2
    OR: 43
    DR: 1
    strays: 1
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 11
    help fouls: 15
    blocks: 1
    help blocks: 11
    usage: 42
    long shots: 1.8
  - name: Davon Reed
    position: SG
    games: 8
    starts: 0
    minutes: 3.4
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 44
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 10
    jump: 2
    OR: 24
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 18
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 10
    long shots: 1.3
  - name: Sterling Brown
    position: SF
    games: 4
    starts: 0
    minutes: 6
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 3
    OR: 41
    DR: 5
    strays: 11
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 19
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 1
    long shots: 1.3
