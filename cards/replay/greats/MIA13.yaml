format: 1
for: replay
id: MIA13
name: 2012-13 Miami Heat
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 7.9
home edge: 3.7
swing bonus: -1
stays: Jarvis Varnado (2 of 2), Dexter Pittman (1 of 2), Terrel Harris (1 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 16
players:
  - name: LeBron James
    position: PF
    games: 76
    starts: 76
    minutes: 37.9
    leeway: 0
    GO-TO: 1
    2PT: 42
    3PT: 32
    FT: 53
    Column 2: 1-4
    threes: 1
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 13
    jump: 3
    OR: 21
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 5
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 10
    usage: 36
    long shots: 4.2
  - name: Chris Bosh
    position: C
    games: 74
    starts: 74
    minutes: 33.2
    leeway: 1
    GO-TO: 2
    2PT: 35
    3PT: 25
    FT: 55
    Column 2: 1-4
    threes: 0
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 3
    OR: 26
    DR: 5
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 6
    blocks: 1
    help blocks: 7
    usage: 16
    long shots: 1.4
  - name: Dwyane Wade
    position: SG
    games: 69
    starts: 69
    minutes: 34.7
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 3
    giveaways: 8
    assists: 10
    jump: 2
    OR: 25
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 9
    usage: 36
    long shots: 1.3
  - name: Mario Chalmers
    position: PG
    games: 77
    starts: 77
    minutes: 26.9
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 7
    jump: 1
    OR: 12
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 9
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 20
    long shots: 6.8
  - name: Ray Allen
    position: SG
    games: 79
    starts: 0
    minutes: 25.8
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 3
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 7.7
  - name: Shane Battier
    position: SF
    games: 72
    starts: 20
    minutes: 24.8
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 33
    FT: 55
    Column 2: 1-2
    threes: 6
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 8
    blocks: 1
    help blocks: 4
    usage: 10
    long shots: 8.3
  - name: Norris Cole
    position: PG
    games: 80
    starts: 4
    minutes: 19.9
    leeway: 1
    GO-TO: none
    2PT: 32
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 2
    giveaways: 7
    assists: 6
    jump: 1
    OR: 14
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 8
    help fouls: 10
    blocks: 0
    help blocks: 2
    usage: 22
    long shots: 2.9
  - name: Udonis Haslem
    position: PF
    games: 75
    starts: 59
    minutes: 18.9
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 4
    OR: 33
    DR: 6
    strays: 17
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 16
    blocks: 0
    help blocks: 4
    usage: 7
    long shots: 0
  - name: Mike Miller
    position: SF
    games: 59
    starts: 17
    minutes: 15.3
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 33
    FT: 52
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 0
    ballhandling: 3
    giveaways: 3
    assists: 6
    jump: 3
    OR: 15
    DR: 4
    strays: 8
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 18
    long shots: 8.9
  - name: Rashard Lewis
    position: PF
    games: 55
    starts: 9
    minutes: 14.4
    leeway: 1
    GO-TO: none
    2PT: 31
    3PT: 32
    FT: 45
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 2
    OR: 16
    DR: 4
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 8
    blocks: 0
    help blocks: 8
    usage: 23
    long shots: 7.5
  - name: Chris Andersen
    position: C
    games: 42
    starts: 0
    minutes: 14.9
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 6
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 4
    OR: 44
    DR: 6
    strays: 30
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 2
    help blocks: 11
    usage: 13
    long shots: 0.2
  - name: Joel Anthony
    position: C
    games: 62
    starts: 3
    minutes: 9.1
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 3
    OR: 36
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 10
    blocks: 2
    help blocks: 13
    usage: 2
    long shots: 0
  - name: James Jones
    position: SF
    games: 38
    starts: 0
    minutes: 5.8
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 46
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 3
    jump: 2
    OR: 11
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 1
    help fouls: 7
    blocks: 1
    help blocks: 12
    usage: 15
    long shots: 9.5
  - name: Juwan Howard
    position: PF
    games: 7
    starts: 2
    minutes: 7.3
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 20
    assists: 7
    jump: 2
    OR: 12
    DR: 5
    strays: 10
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 41
    long shots: 0
  - name: Jarvis Varnado
    position: PF
    games: 8
    starts: 0
    minutes: 5
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 22
    assists: 3
    jump: 3
    OR: 16
    DR: 4
    strays: 5
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 2
    help blocks: 10
    usage: 1
    long shots: 0
  - name: Josh Harrellson
    position: C
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 1
    jump: 3
    OR: 42
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 9
    blocks: 1
    help blocks: 5
    usage: 24
    long shots: 3
  - name: Terrel Harris
    position: SG
    games: 7
    starts: 0
    minutes: 4.1
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 4
    ballhandling: 1
    giveaways: 24
    assists: 4
    jump: 3
    OR: 43
    DR: 6
    strays: 18
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 10
    blocks: 0
    help blocks: 1
    usage: 23
    long shots: 0.6
  - name: Dexter Pittman
    position: C
    games: 4
    starts: 0
    minutes: 3
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 2
    jump: 3
    OR: 55
    DR: 6
    strays: 34
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 30
    long shots: 0
