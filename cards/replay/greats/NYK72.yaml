format: 1
for: replay
options:
  - no-threes
id: NYK72
name: 1971-72 New York Knicks
season: 1971-72
games: 82
drafted: no
league scoring: 97.8
season margin: 2.5
home edge: 2.8
swing bonus: -1
stays: Earl Monroe (2 of 2), Dave Stallworth (1 of 2), Mike Riordan (1 of 2), Charlie Paulk (2 of 2), Luther Rackley (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 11
players:
  - name: Walt Frazier
    position: PG
    games: 77
    starts: 0
    minutes: 40.6
    leeway: 0
    GO-TO: 2
    2PT: 36
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 9
    assists: 8
    jump: 2
    OR: 24
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 8
    help fouls: 2
    blocks: 0
    help blocks: 2
    usage: 1
    long shots: 0
  - name: Dave DeBusschere
    position: PF
    games: 80
    starts: 0
    minutes: 38.4
    leeway: 2
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 9
    assists: 5
    jump: 4
    OR: 33
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 7
    usage: 59
    long shots: 0
  - name: Jerry Lucas
    position: C
    games: 77
    starts: 0
    minutes: 38
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 5
    jump: 4
    OR: 35
    DR: 6
    strays: 13
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 3
    help fouls: 6
    blocks: 1
    help blocks: 3
    usage: 57
    long shots: 0
  - name: Bill Bradley
    position: SF
    games: 78
    starts: 0
    minutes: 35.6
    leeway: 3
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 1
    OR: 16
    DR: 2
    strays: 2
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 60
    long shots: 0
  - name: Dick Barnett
    position: SG
    games: 79
    starts: 0
    minutes: 28.6
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 1
    OR: 14
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 58
    long shots: 0
  - name: Phil Jackson
    position: PF
    games: 80
    starts: 0
    minutes: 15.9
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 3
    OR: 33
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 20
    blocks: 0
    help blocks: 7
    usage: 58
    long shots: 0
  - name: Earl Monroe
    position: SG
    games: 60
    starts: 0
    minutes: 20.6
    leeway: 1
    GO-TO: 3
    2PT: 33
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 13
    assists: 6
    jump: 1
    OR: 15
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 56
    long shots: 0
  - name: Dean Meminger
    position: SG
    games: 78
    starts: 0
    minutes: 15
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 43
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 2
    OR: 24
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 28
    long shots: 0
  - name: Luther Rackley
    position: C
    games: 62
    starts: 0
    minutes: 10
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 2
    jump: 4
    OR: 33
    DR: 6
    strays: 19
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 7
    usage: 60
    long shots: 0
  - name: Willis Reed
    position: C
    games: 11
    starts: 0
    minutes: 33
    leeway: -2
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 3
    jump: 3
    OR: 31
    DR: 6
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 1
    help blocks: 6
    usage: 61
    long shots: 0
  - name: Eddie Mast
    position: PF
    games: 40
    starts: 0
    minutes: 6.8
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 45
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 11
    assists: 2
    jump: 3
    OR: 33
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 16
    blocks: 0
    help blocks: 9
    usage: 69
    long shots: 0
  - name: Dave Stallworth
    position: SF
    games: 14
    starts: 0
    minutes: 16.1
    leeway: 1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 55
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 5
    jump: 2
    OR: 26
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 11
    blocks: 0
    help blocks: 3
    usage: 64
    long shots: 0
  - name: Eddie Miles
    position: SG
    games: 42
    starts: 0
    minutes: 4.7
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 56
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 5
    jump: 2
    OR: 15
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 45
    long shots: 0
  - name: Charlie Paulk
    position: PF
    games: 28
    starts: 0
    minutes: 5.4
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 11
    FT: 51
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 7
    assists: 2
    jump: 3
    OR: 45
    DR: 6
    strays: 18
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 13
    blocks: 0
    help blocks: 11
    usage: 58
    long shots: 0
  - name: Greg Fillmore
    position: C
    games: 10
    starts: 0
    minutes: 6.7
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 11
    FT: 45
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 2
    jump: 3
    OR: 24
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 1
    help blocks: 4
    usage: 19
    long shots: 0
  - name: Mike Price
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 7
    assists: 9
    jump: 2
    OR: 31
    DR: 5
    strays: 13
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 84
    long shots: 0
  - name: Mike Riordan
    position: SF
    games: 4
    starts: 0
    minutes: 8.3
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 3
    jump: 2
    OR: 14
    DR: 1
    strays: 0
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 2
    help fouls: 6
    blocks: 0
    help blocks: 11
    usage: 13
    long shots: 0
