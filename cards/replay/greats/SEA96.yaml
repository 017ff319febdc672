format: 1
for: replay
id: SEA96
name: 1995-96 Seattle SuperSonics
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 7.8
home edge: 3.7
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Gary Payton
    position: PG
    games: 81
    starts: 81
    minutes: 39
    leeway: 0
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
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 9
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 29
  - name: Hersey Hawkins
    position: SG
    games: 82
    starts: 82
    minutes: 34.4
    leeway: 0
    GO-TO: 3
    2PT: 36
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
    Column 4: 2
    Column 6: 3
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 25
  - name: Shawn Kemp
    position: PF
    games: 79
    starts: 76
    minutes: 33.3
    leeway: 5
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 4
    ballhandling: 1
    giveaways: 12
    assists: 4
    jump: 5
    OR: 44
    DR: 6
    strays: 14
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 7
    blocks: 1
    help blocks: 11
    usage: 16
  - name: Detlef Schrempf
    position: SF
    games: 63
    starts: 60
    minutes: 34.9
    leeway: 1
    GO-TO: 3
    2PT: 34
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 4
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 2
    OR: 22
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 2
    help fouls: 4
    blocks: 0
    help blocks: 1
    usage: 24
  - name: Sam Perkins
    position: PF
    games: 82
    starts: 20
    minutes: 26.5
    leeway: -1
    GO-TO: 3
    2PT: 32
    3PT: 31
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
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 8
    usage: 26
  - name: Vincent Askew
    position: SG
    games: 69
    starts: 2
    minutes: 25
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 2
    OR: 24
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 22
  - name: Ervin Johnson
    position: C
    games: 81
    starts: 60
    minutes: 18.8
    leeway: 1
    2PT: 35
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 6
    assists: 2
    jump: 5
    OR: 36
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 2
    help blocks: 9
    usage: 23
  - name: Nate McMillan
    position: PG
    games: 55
    starts: 14
    minutes: 22.9
    leeway: 1
    2PT: 31
    3PT: 31
    FT: 51
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 6
    assists: 8
    jump: 3
    OR: 23
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 10
    help fouls: 10
    blocks: 0
    help blocks: 4
    usage: 8
  - name: Frank Brickowski
    position: C
    games: 63
    starts: 8
    minutes: 15.7
    leeway: 0
    2PT: 35
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 1
    ballhandling: 2
    giveaways: 9
    assists: 3
    jump: 2
    OR: 16
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 3
    usage: 25
  - name: David Wingate
    position: SG
    games: 60
    starts: 3
    minutes: 11.6
    leeway: -1
    2PT: 26
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 1
    OR: 21
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 2
    help fouls: 8
    blocks: 0
    help blocks: 1
    usage: 27
  - name: Eric Snow
    position: PG
    games: 43
    starts: 1
    minutes: 9
    leeway: -1
    2PT: 32
    3PT: 24
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 4
    ballhandling: 1
    giveaways: 13
    assists: 12
    jump: 2
    OR: 21
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 11
    help fouls: 15
    blocks: 0
    help blocks: 0
    usage: 25
  - name: Steve Scheffler
    position: C
    games: 35
    starts: 2
    minutes: 5.2
    leeway: -1
    2PT: 35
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
    OR: 41
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 25
  - name: Sherell Ford
    position: SF
    games: 28
    starts: 1
    minutes: 5
    leeway: -1
    2PT: 33
    3PT: 22
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 3
    OR: 46
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 56
