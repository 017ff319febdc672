format: 1
for: replay
id: LAL01
name: 2000-01 Los Angeles Lakers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 3.4
home edge: 3
swing bonus: 1
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 12
players:
  - name: Shaquille O'Neal
    position: C
    games: 74
    starts: 74
    minutes: 39.5
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 5
    OR: 36
    DR: 6
    strays: 29
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 7
    blocks: 2
    help blocks: 7
    usage: 30
    long shots: 0
  - name: Kobe Bryant
    position: SG
    games: 68
    starts: 68
    minutes: 40.9
    leeway: 3
    GO-TO: 1
    2PT: 34
    3PT: 25
    FT: 61
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 9
    assists: 9
    jump: 2
    OR: 23
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 10
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 32
    long shots: 3.4
  - name: Horace Grant
    position: PF
    games: 77
    starts: 77
    minutes: 31
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 3
    OR: 36
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 9
    usage: 13
    long shots: 0.1
  - name: Rick Fox
    position: SF
    games: 82
    starts: 77
    minutes: 27.9
    leeway: -2
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 8
    assists: 7
    jump: 2
    OR: 23
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 14
    long shots: 6.2
  - name: Brian Shaw
    position: SG
    games: 80
    starts: 28
    minutes: 22.9
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 0
    ballhandling: 3
    giveaways: 6
    assists: 7
    jump: 3
    OR: 16
    DR: 3
    strays: 9
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 12
    long shots: 3.4
  - name: Robert Horry
    position: PF
    games: 79
    starts: 1
    minutes: 20.1
    leeway: 1
    GO-TO: none
    2PT: 26
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 0
    ballhandling: 3
    giveaways: 6
    assists: 4
    jump: 3
    OR: 26
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 15
    blocks: 1
    help blocks: 5
    usage: 15
    long shots: 4.6
  - name: Isaiah Rider
    position: SG
    games: 67
    starts: 6
    minutes: 18
    leeway: 1
    GO-TO: none
    2PT: 32
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 0
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 2
    OR: 23
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 35
    long shots: 3.5
  - name: Ron Harper
    position: PG
    games: 47
    starts: 46
    minutes: 24.2
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 2
    OR: 23
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 7
    usage: 12
    long shots: 2.9
  - name: Mike Penberthy
    position: PG
    games: 53
    starts: 0
    minutes: 16.1
    leeway: 1
    GO-TO: none
    2PT: 26
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 1
    OR: 14
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 0
    usage: 13
    long shots: 7.4
  - name: Derek Fisher
    position: PG
    games: 20
    starts: 20
    minutes: 35.5
    leeway: -4
    GO-TO: none
    2PT: 31
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 7
    jump: 1
    OR: 12
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 12
    help fouls: 4
    blocks: 0
    help blocks: 1
    usage: 16
    long shots: 4
  - name: Mark Madsen
    position: PF
    games: 70
    starts: 3
    minutes: 9.2
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 3
    OR: 46
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 11
    long shots: 0.1
  - name: Devean George
    position: SF
    games: 59
    starts: 1
    minutes: 10.1
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 22
    FT: 52
    Column 2: 1-2
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 3
    OR: 31
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 19
    blocks: 0
    help blocks: 11
    usage: 29
    long shots: 5.1
  - name: Tyronn Lue
    position: PG
    games: 38
    starts: 1
    minutes: 12.3
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 6
    jump: 1
    OR: 13
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 12
    help fouls: 13
    blocks: 0
    help blocks: 0
    usage: 14
    long shots: 3.2
  - name: Greg Foster
    position: C
    games: 62
    starts: 8
    minutes: 7.3
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 0
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 4
    OR: 31
    DR: 5
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 10
    usage: 25
    long shots: 0.9
  - name: Stanislav Medvedenko
    position: PF
    games: 7
    starts: 0
    minutes: 5.6
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 3
    OR: 14
    DR: 6
    strays: 16
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 8
    usage: 99
    long shots: 0.6
