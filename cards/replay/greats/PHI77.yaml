format: 1
for: replay
options:
  - no-threes
id: PHI77
name: 1976-77 Philadelphia 76ers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 3.9
home edge: 6
swing bonus: -1
stays: Fred Carter (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 16
players:
  - name: Julius Erving
    position: SF
    games: 82
    starts: 0
    minutes: 35.9
    leeway: 0
    GO-TO: 2
    2PT: 35
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 8
    assists: 5
    jump: 3
    OR: 31
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 10
    usage: 27
    long shots: 0
  - name: George McGinnis
    position: PF
    games: 79
    starts: 0
    minutes: 35.1
    leeway: 4
    GO-TO: 2
    2PT: 33
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 11
    assists: 7
    jump: 4
    OR: 42
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 30
    long shots: 0
  - name: Henry Bibby
    position: PG
    games: 81
    starts: 0
    minutes: 32.6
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
    giveaways: 9
    assists: 7
    jump: 1
    OR: 21
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 0
    usage: 18
    long shots: 0
  - name: World B. Free
    position: SG
    games: 78
    starts: 0
    minutes: 28.9
    leeway: -2
    GO-TO: 2
    2PT: 33
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 8
    assists: 7
    jump: 2
    OR: 25
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 27
    long shots: 0
  - name: Doug Collins
    position: SG
    games: 58
    starts: 0
    minutes: 35.1
    leeway: 1
    GO-TO: 3
    2PT: 36
    3PT: 11
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 7
    assists: 7
    jump: 1
    OR: 22
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 18
    long shots: 0
  - name: Caldwell Jones
    position: C
    games: 82
    starts: 0
    minutes: 24.7
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 2
    jump: 5
    OR: 34
    DR: 6
    strays: 8
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 20
    blocks: 2
    help blocks: 10
    usage: 8
    long shots: 0
  - name: Steve Mix
    position: SF
    games: 75
    starts: 0
    minutes: 26.1
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 6
    assists: 4
    jump: 3
    OR: 31
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 18
    long shots: 0
  - name: Harvey Catchings
    position: C
    games: 53
    starts: 0
    minutes: 16.3
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 3
    assists: 2
    jump: 4
    OR: 31
    DR: 4
    strays: 7
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 22
    blocks: 2
    help blocks: 8
    usage: 1
    long shots: 0
  - name: Darryl Dawkins
    position: C
    games: 59
    starts: 0
    minutes: 11.6
    leeway: 0
    GO-TO: none
    2PT: 43
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 6
    assists: 2
    jump: 5
    OR: 35
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 11
    usage: 22
    long shots: 0
  - name: Joe Bryant
    position: PF
    games: 61
    starts: 0
    minutes: 10
    leeway: -2
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 8
    assists: 4
    jump: 3
    OR: 34
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 12
    blocks: 0
    help blocks: 6
    usage: 28
    long shots: 0
  - name: Mike Dunleavy
    position: PG
    games: 32
    starts: 0
    minutes: 11.2
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 14
    assists: 10
    jump: 2
    OR: 16
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 22
    blocks: 0
    help blocks: 2
    usage: 33
    long shots: 0
  - name: Fred Carter
    position: SG
    games: 14
    starts: 0
    minutes: 16.9
    leeway: 1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 43
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 8
    assists: 4
    jump: 2
    OR: 24
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 12
    blocks: 0
    help blocks: 1
    usage: 27
    long shots: 0
  - name: Jim Barnett
    position: SG
    games: 16
    starts: 0
    minutes: 14.4
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 5
    assists: 4
    jump: 1
    OR: 24
    DR: 1
    strays: 1
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 12
    blocks: 0
    help blocks: 0
    usage: 19
    long shots: 0
  - name: Terry Furlow
    position: SG
    games: 32
    starts: 0
    minutes: 5.4
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 11
    FT: 56
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 0
    ballhandling: 1
    giveaways: 8
    assists: 8
    jump: 3
    OR: 56
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 3
    usage: 45
    long shots: 0
