format: 1
for: replay
id: MIA23
name: 2022-23 Miami Heat
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.3
home edge: 2.5
swing bonus: -2
stays: Dru Smith (1 of 2), Kevin Love (2 of 2), Dewayne Dedmon (1 of 2), Jamaree Bouyea (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 14
players:
  - name: Bam Adebayo
    position: C
    games: 75
    starts: 75
    minutes: 34.6
    leeway: 0
    GO-TO: 2
    2PT: 41
    3PT: 22
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 6
    jump: 4
    OR: 32
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 7
    blocks: 1
    help blocks: 5
    usage: 24
    long shots: 0.2
  - name: Tyler Herro
    position: SG
    games: 67
    starts: 67
    minutes: 34.9
    leeway: -1
    GO-TO: 2
    2PT: 33
    3PT: 31
    FT: 63
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 2
    OR: 14
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 5
    help steals: 5
    help fouls: 2
    blocks: 0
    help blocks: 4
    usage: 24
    long shots: 10.8
  - name: Max Strus
    position: SF
    games: 80
    starts: 33
    minutes: 28.4
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 2
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 23
    long shots: 11.6
  - name: Jimmy Butler
    position: PF
    games: 64
    starts: 64
    minutes: 33.4
    leeway: -2
    GO-TO: 1
    2PT: 36
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 0
    extra threes: 5
    draws fouls: 5
    ballhandling: 4
    giveaways: 4
    assists: 9
    jump: 3
    OR: 31
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 2
    Column 6: 5
    help steals: 12
    help fouls: 2
    blocks: 0
    help blocks: 4
    usage: 23
    long shots: 2.3
  - name: Caleb Martin
    position: SF
    games: 71
    starts: 49
    minutes: 29.3
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 23
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 23
    long shots: 5.3
  - name: Gabe Vincent
    position: PG
    games: 68
    starts: 34
    minutes: 25.9
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 6
    jump: 1
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 22
    long shots: 9.3
  - name: Kyle Lowry
    position: PG
    games: 55
    starts: 44
    minutes: 31.2
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 9
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 23
    long shots: 8.4
  - name: Victor Oladipo
    position: SG
    games: 42
    starts: 2
    minutes: 26.3
    leeway: 2
    GO-TO: none
    2PT: 32
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 7
    jump: 2
    OR: 13
    DR: 2
    strays: 7
    Column 1: 2
    Column 4: 2
    Column 6: 3
    help steals: 10
    help fouls: 9
    blocks: 0
    help blocks: 6
    usage: 22
    long shots: 8.8
  - name: Haywood Highsmith
    position: PF
    games: 54
    starts: 11
    minutes: 17.9
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 41
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 3
    OR: 26
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 9
    blocks: 0
    help blocks: 9
    usage: 12
    long shots: 5.1
  - name: Duncan Robinson
    position: SF
    games: 42
    starts: 1
    minutes: 16.5
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 61
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 11
    blocks: 0
    help blocks: 0
    usage: 24
    long shots: 12.5
  - name: Orlando Robinson
    position: C
    games: 31
    starts: 1
    minutes: 13.7
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 4
    OR: 42
    DR: 6
    strays: 14
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 21
    blocks: 1
    help blocks: 4
    usage: 12
    long shots: 0.6
  - name: Kevin Love
    position: PF
    games: 21
    starts: 17
    minutes: 20
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 56
    Column 2: 1-4
    threes: 5
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 4
    OR: 22
    DR: 6
    strays: 33
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 10
    usage: 25
    long shots: 10.4
  - name: Dewayne Dedmon
    position: C
    games: 30
    starts: 0
    minutes: 11.7
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 4
    OR: 33
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 2
    help blocks: 8
    usage: 24
    long shots: 4.5
  - name: Jamal Cain
    position: PF
    games: 18
    starts: 0
    minutes: 13.3
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 3
    jump: 3
    OR: 26
    DR: 4
    strays: 7
    Column 1: 2
    Column 4: 2
    Column 6: 2
    help steals: 9
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 25
    long shots: 3.3
  - name: Cody Zeller
    position: C
    games: 15
    starts: 2
    minutes: 14.5
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 25
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 3
    ballhandling: 2
    giveaways: 9
    assists: 3
    jump: 4
    OR: 42
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 27
    long shots: 0.4
  - name: Nikola Jović
    position: PF
    games: 15
    starts: 8
    minutes: 13.6
    leeway: 2
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 62
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 23
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 13
    blocks: 0
    help blocks: 5
    usage: 24
    long shots: 6.7
  - name: Omer Yurtseven
    position: C
    games: 9
    starts: 0
    minutes: 9.2
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 1
    jump: 3
    OR: 46
    DR: 6
    strays: 20
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 2
    help blocks: 6
    usage: 27
    long shots: 2.6
  - name: Udonis Haslem
    position: C
    games: 7
    starts: 1
    minutes: 10.1
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 1
    jump: 2
    OR: 24
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 4
    usage: 36
    long shots: 3.6
  - name: Dru Smith
    position: SG
    games: 5
    starts: 1
    minutes: 13.4
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 2
    OR: 14
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 20
    blocks: 3
    help blocks: 12
    usage: 2
    long shots: 2.5
  - name: Jamaree Bouyea
    position: PG
    games: 4
    starts: 0
    minutes: 16.3
    leeway: -2
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 4
    jump: 2
    OR: 14
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 12
    help fouls: 5
    blocks: 1
    help blocks: 12
    usage: 12
    long shots: 2.1
