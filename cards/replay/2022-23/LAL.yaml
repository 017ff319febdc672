format: 1
for: replay
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.6
home edge: 2.3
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
    2PT: 33
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 8
    jump: 1
    OR: 12
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 21
  - name: LeBron James
    position: PF
    games: 55
    starts: 54
    minutes: 35.5
    leeway: 0
    GO-TO: 1
    2PT: 35
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 10
    assists: 12
    jump: 3
    OR: 21
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 11
    help fouls: 2
    blocks: 0
    help blocks: 9
    usage: 40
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
    giveaways: 6
    assists: 4
    jump: 5
    OR: 41
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 9
    help fouls: 9
    blocks: 2
    help blocks: 12
    usage: 28
  - name: Troy Brown Jr.
    position: SF
    games: 76
    starts: 45
    minutes: 24.5
    leeway: 0
    2PT: 35
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 11
  - name: Austin Reaves
    position: SG
    games: 64
    starts: 22
    minutes: 28.8
    leeway: -1
    2PT: 42
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 5
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 2
    OR: 15
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 14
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
    draws fouls: 2
    ballhandling: 2
    giveaways: 13
    assists: 14
    jump: 3
    OR: 22
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 35
  - name: Lonnie Walker IV
    position: SG
    games: 56
    starts: 32
    minutes: 23.2
    leeway: 1
    GO-TO: 3
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 1
    OR: 13
    DR: 1
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 10
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 20
  - name: Patrick Beverley
    position: SG
    games: 45
    starts: 45
    minutes: 26.9
    leeway: 0
    2PT: 34
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 10
    usage: 6
  - name: Wenyen Gabriel
    position: C
    games: 68
    starts: 2
    minutes: 15.1
    leeway: 1
    2PT: 43
    3PT: 25
    FT: 45
    Column 2: 1-4
    threes: 1
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 4
    OR: 42
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 22
    blocks: 2
    help blocks: 6
    usage: 15
  - name: Thomas Bryant
    position: C
    games: 41
    starts: 25
    minutes: 21.4
    leeway: 2
    GO-TO: 3
    2PT: 45
    3PT: 32
    FT: 53
    Column 2: 1-4
    threes: 1
    extra threes: 2
    draws fouls: 3
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 4
    OR: 33
    DR: 6
    strays: 8
    Column 1: 4
    Column 4: 5
    Column 6: 2
    help steals: 6
    help fouls: 10
    blocks: 1
    help blocks: 5
    usage: 16
  - name: Rui Hachimura
    position: PF
    games: 33
    starts: 9
    minutes: 22.4
    leeway: 1
    2PT: 42
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 1
    assists: 1
    jump: 3
    OR: 23
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 2
    help fouls: 3
    blocks: 0
    help blocks: 8
    usage: 22
  - name: Jarred Vanderbilt
    position: PF
    games: 26
    starts: 24
    minutes: 24
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 1
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 4
    OR: 26
    DR: 4
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 14
    help fouls: 10
    blocks: 0
    help blocks: 6
    usage: 14
  - name: Malik Beasley
    position: SG
    games: 26
    starts: 14
    minutes: 23.9
    leeway: 1
    2PT: 33
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 0
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 14
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 23
  - name: Kendrick Nunn
    position: SG
    games: 39
    starts: 2
    minutes: 13.5
    leeway: 1
    2PT: 34
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 4
    jump: 2
    OR: 12
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 5
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 38
  - name: D'Angelo Russell
    position: PG
    games: 17
    starts: 17
    minutes: 30.9
    leeway: -1
    GO-TO: 3
    2PT: 41
    3PT: 33
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 11
    jump: 2
    OR: 13
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 5
    help steals: 6
    help fouls: 2
    blocks: 0
    help blocks: 7
    usage: 16
  - name: Max Christie
    position: SG
    games: 41
    starts: 3
    minutes: 12.5
    leeway: 0
    2PT: 26
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 4
    assists: 2
    jump: 2
    OR: 13
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 7
    help fouls: 8
    blocks: 1
    help blocks: 3
    usage: 8
  - name: Juan Toscano-Anderson
    position: SF
    games: 30
    starts: 7
    minutes: 12.2
    leeway: 1
    2PT: 36
    3PT: 23
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 3
    jump: 3
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 15
    blocks: 0
    help blocks: 9
    usage: 4
  - name: Damian Jones
    position: C
    games: 22
    starts: 1
    minutes: 8
    leeway: 0
    2PT: 35
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 1
    jump: 4
    OR: 41
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 16
    blocks: 2
    help blocks: 12
    usage: 13
  - name: Matt Ryan
    position: SF
    games: 12
    starts: 0
    minutes: 10.8
    leeway: 0
    2PT: 31
    3PT: 26
    FT: 54
    Column 2: 1-2
    threes: 5
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 1
    jump: 2
    OR: 13
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 16
    blocks: 0
    help blocks: 0
    usage: 29
  - name: Mo Bamba
    position: C
    games: 9
    starts: 1
    minutes: 9.8
    leeway: 1
    2PT: 36
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 3
    ballhandling: 3
    giveaways: 10
    assists: 2
    jump: 5
    OR: 51
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 2
    help blocks: 10
    usage: 21
  - name: Cole Swider
    position: SF
    games: 7
    starts: 0
    minutes: 5.9
    leeway: -1
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 5
    jump: 2
    OR: 21
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 1
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 12
  - name: Scotty Pippen Jr.
    position: PG
    games: 6
    starts: 0
    minutes: 5.3
    leeway: -1
    2PT: 33
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 4
    jump: 2
    OR: 26
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 21
    help fouls: 13
    blocks: 1
    help blocks: 11
    usage: 36
  - name: Davon Reed
    position: SG
    games: 8
    starts: 0
    minutes: 3.4
    leeway: -1
    2PT: 41
    3PT: 25
    FT: 44
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 7
    jump: 2
    OR: 26
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 14
    blocks: 0
    help blocks: 2
    usage: 12
  - name: Sterling Brown
    position: SF
    games: 4
    starts: 0
    minutes: 6
    leeway: -1
    2PT: 32
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 3
    OR: 36
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 17
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 1
