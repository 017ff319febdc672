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
    giveaways: 9
    assists: 12
    jump: 3
    OR: 22
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 5
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 10
    usage: 37
  - name: Chris Bosh
    position: C
    games: 74
    starts: 74
    minutes: 33.2
    leeway: 0
    GO-TO: 2
    2PT: 35
    3PT: 25
    FT: 55
    Column 2: 1-4
    threes: 0
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 3
    OR: 26
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 6
    blocks: 1
    help blocks: 8
    usage: 18
  - name: Dwyane Wade
    position: SG
    games: 69
    starts: 69
    minutes: 34.7
    leeway: 0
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
    strays: 6
    Column 1: 4
    Column 4: 2
    Column 6: 3
    help steals: 9
    help fouls: 3
    blocks: 0
    help blocks: 11
    usage: 39
  - name: Mario Chalmers
    position: PG
    games: 77
    starts: 77
    minutes: 26.9
    leeway: 0
    2PT: 32
    3PT: 33
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 2
    giveaways: 6
    assists: 8
    jump: 1
    OR: 13
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 2
    help steals: 9
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 17
  - name: Ray Allen
    position: SG
    games: 79
    starts: 0
    minutes: 25.8
    leeway: 0
    2PT: 34
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 21
  - name: Shane Battier
    position: SF
    games: 72
    starts: 20
    minutes: 24.8
    leeway: 1
    2PT: 32
    3PT: 34
    FT: 55
    Column 2: 1-2
    threes: 6
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 2
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 7
    blocks: 1
    help blocks: 6
    usage: 11
  - name: Norris Cole
    position: PG
    games: 80
    starts: 4
    minutes: 19.9
    leeway: 1
    2PT: 32
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 6
    jump: 1
    OR: 13
    DR: 1
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 20
  - name: Udonis Haslem
    position: PF
    games: 75
    starts: 59
    minutes: 18.9
    leeway: 1
    2PT: 35
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 2
    assists: 2
    jump: 4
    OR: 34
    DR: 6
    strays: 16
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 18
    blocks: 0
    help blocks: 4
    usage: 9
  - name: Mike Miller
    position: SF
    games: 59
    starts: 17
    minutes: 15.3
    leeway: 0
    2PT: 33
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 0
    ballhandling: 4
    giveaways: 4
    assists: 6
    jump: 3
    OR: 15
    DR: 4
    strays: 9
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 3
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 16
  - name: Rashard Lewis
    position: PF
    games: 55
    starts: 9
    minutes: 14.4
    leeway: 0
    2PT: 31
    3PT: 32
    FT: 45
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 2
    OR: 16
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 10
    blocks: 0
    help blocks: 7
    usage: 24
  - name: Chris Andersen
    position: C
    games: 42
    starts: 0
    minutes: 14.9
    leeway: 1
    2PT: 42
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 5
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 4
    OR: 42
    DR: 6
    strays: 19
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 2
    help blocks: 13
    usage: 14
  - name: Joel Anthony
    position: C
    games: 62
    starts: 3
    minutes: 9.1
    leeway: 0
    2PT: 35
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 3
    OR: 36
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 13
    blocks: 2
    help blocks: 11
    usage: 1
  - name: James Jones
    position: SF
    games: 38
    starts: 0
    minutes: 5.8
    leeway: -1
    2PT: 33
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 3
    jump: 2
    OR: 11
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 7
    blocks: 0
    help blocks: 9
    usage: 17
  - name: Juwan Howard
    position: PF
    games: 7
    starts: 2
    minutes: 7.3
    leeway: -1
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 10
    assists: 9
    jump: 2
    OR: 12
    DR: 4
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 36
  - name: Jarvis Varnado
    position: PF
    games: 8
    starts: 0
    minutes: 5
    leeway: 0
    2PT: 32
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 3
    jump: 3
    OR: 16
    DR: 4
    strays: 7
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 2
    help blocks: 13
    usage: 1
  - name: Josh Harrellson
    position: C
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    2PT: 33
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 10
    assists: 1
    jump: 3
    OR: 42
    DR: 6
    strays: 14
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 13
    blocks: 1
    help blocks: 15
    usage: 31
  - name: Terrel Harris
    position: SG
    games: 7
    starts: 0
    minutes: 4.1
    leeway: -1
    2PT: 26
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 4
    ballhandling: 1
    giveaways: 19
    assists: 5
    jump: 3
    OR: 52
    DR: 6
    strays: 12
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 21
    blocks: 0
    help blocks: 2
    usage: 25
  - name: Dexter Pittman
    position: C
    games: 4
    starts: 0
    minutes: 3
    leeway: -1
    2PT: 33
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 24
    assists: 2
    jump: 3
    OR: 55
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 57
