format: 1
for: replay
id: UTA98
name: 1997-98 Utah Jazz
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 6.5
home edge: 3.2
swing bonus: 0
stays: William Cunningham (1 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
walks: 15
players:
  - name: Karl Malone
    position: PF
    games: 81
    starts: 81
    minutes: 37.4
    leeway: 1
    GO-TO: 1
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 9
    assists: 7
    jump: 4
    OR: 31
    DR: 6
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 9
    usage: 27
    long shots: 0.1
  - name: Jeff Hornacek
    position: SG
    games: 80
    starts: 80
    minutes: 30.8
    leeway: -1
    GO-TO: 3
    2PT: 35
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 4
    assists: 8
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 16
    long shots: 2.4
  - name: Bryon Russell
    position: SF
    games: 82
    starts: 7
    minutes: 27.1
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 4
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 22
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 9
    blocks: 0
    help blocks: 5
    usage: 17
    long shots: 4.5
  - name: Adam Keefe
    position: C
    games: 80
    starts: 75
    minutes: 25.6
    leeway: -2
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 41
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 16
    long shots: 0
  - name: John Stockton
    position: PG
    games: 64
    starts: 64
    minutes: 29
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 3
    ballhandling: 2
    giveaways: 10
    assists: 16
    jump: 1
    OR: 16
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 1
    Column 6: 2
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 2.3
  - name: Howard Eisley
    position: PG
    games: 82
    starts: 18
    minutes: 21
    leeway: 1
    GO-TO: none
    2PT: 32
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 11
    assists: 12
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 24
    long shots: 3.2
  - name: Shandon Anderson
    position: SG
    games: 82
    starts: 2
    minutes: 19.5
    leeway: 0
    GO-TO: 3
    2PT: 42
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 4
    jump: 2
    OR: 33
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 15
    long shots: 0.9
  - name: Greg Foster
    position: C
    games: 78
    starts: 49
    minutes: 18.5
    leeway: 2
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 3
    OR: 32
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 17
    blocks: 0
    help blocks: 7
    usage: 24
    long shots: 0.3
  - name: Greg Ostertag
    position: C
    games: 63
    starts: 23
    minutes: 20.4
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 36
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 7
    assists: 1
    jump: 5
    OR: 43
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 22
    blocks: 2
    help blocks: 17
    usage: 18
    long shots: 0
  - name: Antoine Carr
    position: PF
    games: 66
    starts: 8
    minutes: 16.5
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 2
    OR: 23
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 1
    help blocks: 7
    usage: 24
    long shots: 0
  - name: Chris Morris
    position: SF
    games: 54
    starts: 1
    minutes: 10
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 3
    OR: 35
    DR: 4
    strays: 7
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 12
    help fouls: 10
    blocks: 0
    help blocks: 12
    usage: 41
    long shots: 5.1
  - name: Jacque Vaughn
    position: PG
    games: 45
    starts: 0
    minutes: 9.3
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 26
    FT: 51
    Column 2: 1-2
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 1
    giveaways: 20
    assists: 13
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 15
    blocks: 0
    help blocks: 1
    usage: 33
    long shots: 0.8
  - name: William Cunningham
    position: C
    games: 6
    starts: 2
    minutes: 6.3
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 1
    jump: 3
    OR: 46
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 18
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 23
    long shots: 0
  - name: Troy Hudson
    position: PG
    games: 8
    starts: 0
    minutes: 2.9
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 14
    jump: 2
    OR: 26
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 2
    help steals: 14
    help fouls: 4
    blocks: 0
    help blocks: 1
    usage: 71
    long shots: 2
