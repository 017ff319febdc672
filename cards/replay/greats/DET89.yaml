format: 1
for: replay
id: DET89
name: 1988-89 Detroit Pistons
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 5.8
home edge: 6.1
swing bonus: -1
stays: Pace Mannion (1 of 2), Mark Aguirre (2 of 2), Adrian Dantley (1 of 2), Jim Rowinski (1 of 2), John Long (2 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Isiah Thomas
    position: PG
    games: 80
    starts: 76
    minutes: 36.6
    leeway: 1
    GO-TO: 3
    2PT: 34
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 12
    assists: 12
    jump: 1
    OR: 14
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 2
    Column 6: 3
    help steals: 10
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 27
    long shots: 2
  - name: Bill Laimbeer
    position: C
    games: 81
    starts: 81
    minutes: 32.6
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 4
    OR: 25
    DR: 6
    strays: 28
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 11
    usage: 26
    long shots: 1.5
  - name: Joe Dumars
    position: SG
    games: 69
    starts: 67
    minutes: 34.9
    leeway: 0
    GO-TO: 3
    2PT: 35
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 11
    assists: 9
    jump: 1
    OR: 16
    DR: 1
    strays: 3
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 1
    blocks: 0
    help blocks: 0
    usage: 28
    long shots: 0.6
  - name: Dennis Rodman
    position: SF
    games: 82
    starts: 8
    minutes: 26.9
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 23
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 5
    OR: 64
    DR: 5
    strays: 11
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 7
    help fouls: 13
    blocks: 0
    help blocks: 11
    usage: 15
    long shots: 0.6
  - name: Vinnie Johnson
    position: SG
    games: 82
    starts: 21
    minutes: 25.3
    leeway: 1
    GO-TO: 3
    2PT: 33
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 7
    jump: 2
    OR: 32
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 29
    long shots: 1
  - name: Rick Mahorn
    position: PF
    games: 72
    starts: 61
    minutes: 24.9
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 4
    OR: 34
    DR: 6
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 1
    help blocks: 4
    usage: 14
    long shots: 0.1
  - name: John Salley
    position: PF
    games: 67
    starts: 21
    minutes: 21.8
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 2
    giveaways: 8
    assists: 3
    jump: 3
    OR: 42
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 8
    help fouls: 14
    blocks: 1
    help blocks: 6
    usage: 14
    long shots: 0.1
  - name: Adrian Dantley
    position: SF
    games: 42
    starts: 42
    minutes: 31.9
    leeway: 0
    GO-TO: 2
    2PT: 36
    3PT: 11
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 4
    giveaways: 7
    assists: 3
    jump: 2
    OR: 25
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 2
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 7
    long shots: 0
  - name: James Edwards
    position: C
    games: 76
    starts: 1
    minutes: 16.5
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 3
    OR: 24
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 10
    usage: 27
    long shots: 0.1
  - name: Mark Aguirre
    position: SF
    games: 36
    starts: 32
    minutes: 29.7
    leeway: 1
    GO-TO: 3
    2PT: 36
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 5
    giveaways: 8
    assists: 4
    jump: 2
    OR: 31
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 3.2
  - name: Micheal Williams
    position: PG
    games: 49
    starts: 0
    minutes: 7.3
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 24
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 1
    giveaways: 16
    assists: 11
    jump: 1
    OR: 21
    DR: 1
    strays: 2
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 31
    long shots: 1.1
  - name: John Long
    position: SG
    games: 24
    starts: 0
    minutes: 6.3
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 2
    OR: 14
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 10
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 0
  - name: Fennis Dembo
    position: SF
    games: 31
    starts: 0
    minutes: 2.4
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 22
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 10
    assists: 5
    jump: 3
    OR: 53
    DR: 6
    strays: 25
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 41
    long shots: 1.6
  - name: Darryl Dawkins
    position: C
    games: 14
    starts: 0
    minutes: 3.4
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 43
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 2
    giveaways: 10
    assists: 1
    jump: 2
    OR: 24
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 0
    help blocks: 11
    usage: 52
    long shots: 0
  - name: Pace Mannion
    position: SF
    games: 5
    starts: 0
    minutes: 2.8
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 1
    jump: 3
    OR: 15
    DR: 6
    strays: 19
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 13
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 26
    long shots: 0
  - name: Jim Rowinski
    position: PF
    games: 6
    starts: 0
    minutes: 1.3
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 3
    jump: 3
    OR: 15
    DR: 4
    strays: 7
    Column 1: 2
    Column 4: 5
    Column 6: 2
    help steals: 2
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 43
    long shots: 0
  - name: Steve Harris
    position: SG
    games: 3
    starts: 0
    minutes: 2.3
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 1
    assists: 3
    jump: 3
    OR: 23
    DR: 5
    strays: 13
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 20
    help fouls: 15
    blocks: 0
    help blocks: 4
    usage: 37
    long shots: 0
