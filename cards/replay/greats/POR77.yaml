format: 1
for: replay
options:
  - no-threes
id: POR77
name: 1976-77 Portland Trail Blazers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 5.6
home edge: 5.7
stays: Clyde Mayes (3 of 3)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 16
players:
  - name: Maurice Lucas
    position: PF
    games: 79
    starts: 0
    minutes: 36.2
    leeway: 5
    GO-TO: 2
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 4
    jump: 4
    OR: 35
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 12
  - name: Bill Walton
    position: C
    games: 65
    starts: 0
    minutes: 34.8
    leeway: 2
    GO-TO: 3
    2PT: 36
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 10
    assists: 5
    jump: 5
    OR: 34
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 5
    Column 6: 4
    help steals: 4
    help fouls: 5
    blocks: 1
    help blocks: 15
    usage: 24
  - name: Bob Gross
    position: SF
    games: 82
    starts: 0
    minutes: 27.2
    leeway: 0
    2PT: 36
    3PT: 11
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 5
    assists: 6
    jump: 3
    OR: 34
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 23
  - name: Lionel Hollins
    position: PG
    games: 76
    starts: 0
    minutes: 29.3
    leeway: 1
    GO-TO: 3
    2PT: 32
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 12
    assists: 7
    jump: 2
    OR: 16
    DR: 1
    strays: 4
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 24
  - name: Dave Twardzik
    position: PG
    games: 74
    starts: 0
    minutes: 26.2
    leeway: -2
    2PT: 43
    3PT: 11
    FT: 56
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 2
    giveaways: 7
    assists: 5
    jump: 2
    OR: 23
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 9
  - name: Larry Steele
    position: SG
    games: 81
    starts: 0
    minutes: 20.7
    leeway: -1
    GO-TO: 3
    2PT: 35
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 6
    assists: 5
    jump: 2
    OR: 22
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 9
    blocks: 0
    help blocks: 2
    usage: 24
  - name: Herm Gilliam
    position: SG
    games: 80
    starts: 0
    minutes: 20.8
    leeway: -1
    2PT: 32
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 5
    jump: 2
    OR: 22
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 26
  - name: Johnny Davis
    position: SG
    games: 79
    starts: 0
    minutes: 18.4
    leeway: -1
    2PT: 33
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 1
    OR: 24
    DR: 1
    strays: 1
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 26
  - name: Robin Jones
    position: C
    games: 63
    starts: 0
    minutes: 16.9
    leeway: -1
    2PT: 33
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 4
    jump: 4
    OR: 35
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 16
    blocks: 0
    help blocks: 8
    usage: 23
  - name: Lloyd Neal
    position: PF
    games: 58
    starts: 0
    minutes: 16.5
    leeway: -1
    2PT: 34
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 8
    assists: 3
    jump: 4
    OR: 32
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 21
    blocks: 0
    help blocks: 9
    usage: 26
  - name: Corky Calhoun
    position: SF
    games: 70
    starts: 0
    minutes: 10.6
    leeway: -1
    2PT: 33
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 6
    assists: 2
    jump: 3
    OR: 25
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 17
    blocks: 0
    help blocks: 3
    usage: 17
  - name: Wally Walker
    position: SF
    games: 66
    starts: 0
    minutes: 9.5
    leeway: -1
    2PT: 33
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 10
    assists: 4
    jump: 2
    OR: 32
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 15
    blocks: 0
    help blocks: 1
    usage: 46
  - name: Clyde Mayes
    position: PF
    games: 5
    starts: 0
    minutes: 4.8
    leeway: -1
    2PT: 31
    3PT: 11
    FT: 52
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 0
    ballhandling: 1
    giveaways: 9
    assists: 1
    jump: 3
    OR: 62
    DR: 1
    strays: 1
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 1
    help blocks: 13
    usage: 8
