format: 1
for: replay
id: BOS08
name: 2007-08 Boston Celtics
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 10.3
home edge: 3.7
swing bonus: 1
stays: Sam Cassell (2 of 2)
3PT defense: -2
technical: 4
home rating: 1
road rating: 0
walks: 14
players:
  - name: Paul Pierce
    position: SF
    games: 80
    starts: 80
    minutes: 35.9
    leeway: 0
    GO-TO: 2
    2PT: 35
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 3
    giveaways: 7
    assists: 8
    jump: 2
    OR: 15
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 6
    usage: 25
    long shots: 6
  - name: Ray Allen
    position: SG
    games: 73
    starts: 73
    minutes: 35.9
    leeway: 0
    GO-TO: 3
    2PT: 33
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 2
    OR: 21
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 8.1
  - name: Kevin Garnett
    position: PF
    games: 71
    starts: 71
    minutes: 32.8
    leeway: 1
    GO-TO: 2
    2PT: 41
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 4
    OR: 26
    DR: 6
    strays: 13
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 4
    blocks: 1
    help blocks: 6
    usage: 24
    long shots: 0.2
  - name: Rajon Rondo
    position: PG
    games: 77
    starts: 77
    minutes: 29.9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 10
    jump: 2
    OR: 22
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 10
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 25
    long shots: 0.4
  - name: Kendrick Perkins
    position: C
    games: 78
    starts: 78
    minutes: 24.5
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 11
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 7
    assists: 3
    jump: 4
    OR: 33
    DR: 6
    strays: 10
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 14
    blocks: 1
    help blocks: 11
    usage: 14
    long shots: 0
  - name: James Posey
    position: PF
    games: 74
    starts: 2
    minutes: 24.6
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 3
    assists: 3
    jump: 3
    OR: 14
    DR: 4
    strays: 7
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 19
    long shots: 7.2
  - name: Eddie House
    position: PG
    games: 78
    starts: 2
    minutes: 19
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 0
    ballhandling: 3
    giveaways: 4
    assists: 7
    jump: 2
    OR: 14
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 27
    long shots: 9.4
  - name: Tony Allen
    position: SG
    games: 75
    starts: 11
    minutes: 18.3
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 9
    assists: 5
    jump: 2
    OR: 23
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 11
    blocks: 0
    help blocks: 6
    usage: 24
    long shots: 1.9
  - name: Glen Davis
    position: C
    games: 69
    starts: 1
    minutes: 13.6
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 3
    OR: 44
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 0
    help blocks: 9
    usage: 25
    long shots: 0
  - name: Leon Powe
    position: C
    games: 56
    starts: 5
    minutes: 14.4
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 4
    OR: 54
    DR: 6
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 10
    usage: 30
    long shots: 0.1
  - name: Brian Scalabrine
    position: PF
    games: 48
    starts: 9
    minutes: 10.7
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 26
    FT: 53
    Column 2: 1-2
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 5
    jump: 2
    OR: 25
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 13
    blocks: 0
    help blocks: 7
    usage: 8
    long shots: 3.9
  - name: Sam Cassell
    position: PG
    games: 17
    starts: 1
    minutes: 17.6
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 8
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 50
    long shots: 3
  - name: P.J. Brown
    position: PF
    games: 18
    starts: 0
    minutes: 11.6
    leeway: -2
    GO-TO: none
    2PT: 31
    3PT: 25
    FT: 51
    Column 2: 1-2
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 1
    giveaways: 7
    assists: 2
    jump: 4
    OR: 55
    DR: 6
    strays: 14
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 24
    blocks: 1
    help blocks: 9
    usage: 13
    long shots: 0.2
  - name: Scot Pollard
    position: C
    games: 22
    starts: 0
    minutes: 7.9
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 2
    giveaways: 5
    assists: 1
    jump: 3
    OR: 35
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 1
    help blocks: 3
    usage: 6
    long shots: 0
  - name: Gabe Pruitt
    position: PG
    games: 15
    starts: 0
    minutes: 6.3
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 0
    ballhandling: 2
    giveaways: 8
    assists: 12
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 16
    blocks: 0
    help blocks: 0
    usage: 37
    long shots: 4
