format: 1
for: replay
id: NYK
name: New York Knicks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.9
home edge: 2.5
swing bonus: -2
stays: Svi Mykhailiuk (1 of 2), Cam Reddish (1 of 2), Josh Hart (2 of 2), Ryan Arcidiacono (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Julius Randle
    position: PF
    games: 77
    starts: 77
    minutes: 35.5
    leeway: 2
    GO-TO: 1
    2PT: 42
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 4
    OR: 24
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 35
    long shots: 11
  - name: RJ Barrett
    position: SG
    games: 73
    starts: 73
    minutes: 33.9
    leeway: 0
    GO-TO: 2
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 5
    giveaways: 8
    assists: 4
    jump: 2
    OR: 15
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 29
    long shots: 7.4
  - name: Jalen Brunson
    position: PG
    games: 68
    starts: 68
    minutes: 35
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 10
    jump: 2
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 35
    long shots: 6.4
  - name: Immanuel Quickley
    position: SG
    games: 81
    starts: 21
    minutes: 28.9
    leeway: 0
    GO-TO: 3
    2PT: 35
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 6
    jump: 2
    OR: 16
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 25
    long shots: 9.1
  - name: Quentin Grimes
    position: SG
    games: 71
    starts: 66
    minutes: 29.9
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 55
    Column 2: 1-4
    threes: 5
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 11
    long shots: 9
  - name: Isaiah Hartenstein
    position: C
    games: 82
    starts: 8
    minutes: 19.8
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 5
    OR: 45
    DR: 6
    strays: 20
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 19
    blocks: 1
    help blocks: 11
    usage: 10
    long shots: 1.1
  - name: Mitchell Robinson
    position: C
    games: 59
    starts: 58
    minutes: 27
    leeway: 2
    GO-TO: none
    2PT: 45
    3PT: 11
    FT: 36
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 5
    OR: 55
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 10
    help fouls: 11
    blocks: 3
    help blocks: 11
    usage: 4
    long shots: 0
  - name: Obi Toppin
    position: PF
    games: 67
    starts: 5
    minutes: 15.7
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 4
    extra threes: 2
    draws fouls: 0
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 3
    OR: 15
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 3
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 30
    long shots: 10.8
  - name: Jericho Sims
    position: C
    games: 52
    starts: 16
    minutes: 15.6
    leeway: 1
    GO-TO: none
    2PT: 46
    3PT: 25
    FT: 53
    Column 2: 1-5
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 1
    jump: 4
    OR: 45
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 14
    blocks: 1
    help blocks: 15
    usage: 1
    long shots: 0.1
  - name: Miles McBride
    position: PG
    games: 64
    starts: 2
    minutes: 11.9
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 5
    jump: 1
    OR: 15
    DR: 1
    strays: 2
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 11
    help fouls: 8
    blocks: 0
    help blocks: 8
    usage: 11
    long shots: 8
  - name: Josh Hart
    position: SF
    games: 25
    starts: 1
    minutes: 30
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 35
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 6
    jump: 3
    OR: 32
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 11
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 12
    long shots: 3.1
  - name: Evan Fournier
    position: SG
    games: 27
    starts: 7
    minutes: 17
    leeway: 1
    GO-TO: none
    2PT: 26
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 4
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 22
    long shots: 10.8
  - name: Cam Reddish
    position: SF
    games: 20
    starts: 8
    minutes: 21.9
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 1
    OR: 13
    DR: 1
    strays: 3
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 8
    usage: 30
    long shots: 5.5
  - name: Derrick Rose
    position: PG
    games: 27
    starts: 0
    minutes: 12.5
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 0
    ballhandling: 4
    giveaways: 7
    assists: 9
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 8
    usage: 41
    long shots: 7.8
  - name: Svi Mykhailiuk
    position: SF
    games: 13
    starts: 0
    minutes: 3.1
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 33
    FT: 51
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 2
    jump: 2
    OR: 13
    DR: 6
    strays: 14
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 10
    help fouls: 2
    blocks: 0
    help blocks: 1
    usage: 26
    long shots: 5.5
  - name: Ryan Arcidiacono
    position: PG
    games: 11
    starts: 0
    minutes: 2.4
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 13
    DR: 4
    strays: 11
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 12
    help fouls: 11
    blocks: 0
    help blocks: 3
    usage: 5
    long shots: 1.9
  - name: Trevor Keels
    position: SG
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 9
    assists: 2
    jump: 3
    OR: 14
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 3
    help fouls: 4
    blocks: 0
    help blocks: 5
    usage: 31
    long shots: 3.4
