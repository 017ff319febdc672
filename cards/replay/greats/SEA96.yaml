format: 1
for: replay
id: SEA96
name: 1995-96 Seattle SuperSonics
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 7.8
home edge: 3.5
swing bonus: 1
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
players:
  - name: Gary Payton
    position: PG
    games: 81
    starts: 81
    minutes: 39
    leeway: 1
    GO-TO: 3
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 12
    jump: 2
    OR: 23
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 10
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 26
    long shots: 4.5
  - name: Hersey Hawkins
    position: SG
    games: 82
    starts: 82
    minutes: 34.4
    leeway: 0
    GO-TO: 3
    2PT: 41
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 2
    OR: 22
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 1
    Column 6: 3
    help steals: 6
    help fouls: 2
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 6.4
  - name: Shawn Kemp
    position: PF
    games: 79
    starts: 76
    minutes: 33.3
    leeway: 4
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 4
    ballhandling: 1
    giveaways: 10
    assists: 3
    jump: 5
    OR: 44
    DR: 6
    strays: 11
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 1
    help blocks: 10
    usage: 15
    long shots: 0.2
  - name: Detlef Schrempf
    position: SF
    games: 63
    starts: 60
    minutes: 34.9
    leeway: 2
    GO-TO: 3
    2PT: 35
    3PT: 33
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 7
    jump: 2
    OR: 21
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 26
    long shots: 3.8
  - name: Sam Perkins
    position: PF
    games: 82
    starts: 20
    minutes: 26.5
    leeway: 0
    GO-TO: 3
    2PT: 31
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 2
    assists: 3
    jump: 3
    OR: 24
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 8
    usage: 26
    long shots: 7.9
  - name: Vincent Askew
    position: SG
    games: 69
    starts: 2
    minutes: 25
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 2
    OR: 25
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 22
    long shots: 2.3
  - name: Ervin Johnson
    position: C
    games: 81
    starts: 60
    minutes: 18.8
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 6
    assists: 1
    jump: 5
    OR: 41
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 2
    help blocks: 13
    usage: 21
    long shots: 0.1
  - name: Nate McMillan
    position: PG
    games: 55
    starts: 14
    minutes: 22.9
    leeway: 1
    GO-TO: none
    2PT: 31
    3PT: 32
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 1
    giveaways: 6
    assists: 8
    jump: 3
    OR: 24
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 9
    blocks: 0
    help blocks: 6
    usage: 10
    long shots: 4.4
  - name: Frank Brickowski
    position: C
    games: 63
    starts: 8
    minutes: 15.7
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 2
    giveaways: 8
    assists: 3
    jump: 2
    OR: 16
    DR: 4
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 3.7
  - name: David Wingate
    position: SG
    games: 60
    starts: 3
    minutes: 11.6
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 5
    jump: 1
    OR: 21
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 27
    long shots: 2.2
  - name: Eric Snow
    position: PG
    games: 43
    starts: 1
    minutes: 9
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 2
    ballhandling: 1
    giveaways: 13
    assists: 10
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 13
    blocks: 0
    help blocks: 0
    usage: 24
    long shots: 1.1
  - name: Steve Scheffler
    position: C
    games: 35
    starts: 2
    minutes: 5.2
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 3
    assists: 1
    jump: 3
    OR: 34
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 4
    help fouls: 21
    blocks: 0
    help blocks: 4
    usage: 19
    long shots: 1
  - name: Sherell Ford
    position: SF
    games: 28
    starts: 1
    minutes: 5
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 22
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 4
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 3
    OR: 42
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 75
    long shots: 6.4
