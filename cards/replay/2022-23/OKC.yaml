format: 1
for: replay
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.1
home edge: 2.5
swing bonus: -2
stays: Mike Muscala (1 of 2), Eugene Omoruyi (1 of 2), Dario Šarić (2 of 2), Darius Bazley (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Shai Gilgeous-Alexander
    position: PG
    games: 68
    starts: 68
    minutes: 35.5
    leeway: 2
    GO-TO: 1
    2PT: 41
    3PT: 26
    FT: 63
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 5
    ballhandling: 5
    giveaways: 12
    assists: 10
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 1
    help blocks: 3
    usage: 23
    long shots: 3.3
  - name: Josh Giddey
    position: PF
    games: 76
    starts: 76
    minutes: 31.1
    leeway: -2
    GO-TO: 3
    2PT: 36
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 9
    assists: 10
    jump: 4
    OR: 25
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 24
    long shots: 4.7
  - name: Jalen Williams
    position: SG
    games: 75
    starts: 62
    minutes: 30.3
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 55
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 2
    OR: 22
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 22
    long shots: 4.2
  - name: Luguentz Dort
    position: SF
    games: 74
    starts: 73
    minutes: 30.7
    leeway: 1
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 4
    jump: 2
    OR: 31
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 5
    usage: 25
    long shots: 8.5
  - name: Isaiah Joe
    position: SG
    games: 73
    starts: 10
    minutes: 19.1
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 3
    jump: 2
    OR: 14
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 20
    long shots: 13.1
  - name: Aaron Wiggins
    position: SG
    games: 70
    starts: 14
    minutes: 18.5
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 7
    assists: 3
    jump: 2
    OR: 24
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 18
    long shots: 4.4
  - name: Kenrich Williams
    position: PF
    games: 53
    starts: 10
    minutes: 22.8
    leeway: -3
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 36
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 4
    jump: 3
    OR: 34
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 5
    usage: 21
    long shots: 5.1
  - name: Tre Mann
    position: PG
    games: 67
    starts: 5
    minutes: 17.7
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 7
    assists: 5
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 25
    long shots: 10
  - name: Jaylin Williams
    position: C
    games: 49
    starts: 36
    minutes: 18.7
    leeway: 2
    GO-TO: none
    2PT: 32
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 4
    OR: 22
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 13
    blocks: 0
    help blocks: 6
    usage: 13
    long shots: 5.6
  - name: Jeremiah Robinson-Earl
    position: PF
    games: 43
    starts: 20
    minutes: 18.9
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 2
    jump: 3
    OR: 33
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 18
    long shots: 6.2
  - name: Aleksej Pokusevski
    position: PF
    games: 34
    starts: 25
    minutes: 20.6
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 0
    ballhandling: 3
    giveaways: 8
    assists: 4
    jump: 4
    OR: 31
    DR: 4
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 2
    help blocks: 12
    usage: 24
    long shots: 6.7
  - name: Mike Muscala
    position: C
    games: 43
    starts: 5
    minutes: 14.5
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 3
    OR: 16
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 13
    blocks: 1
    help blocks: 11
    usage: 21
    long shots: 10.2
  - name: Ousmane Dieng
    position: PF
    games: 39
    starts: 1
    minutes: 14.6
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 51
    Column 2: 1-4
    threes: 4
    extra threes: 1
    draws fouls: 0
    ballhandling: 5
    giveaways: 8
    assists: 4
    jump: 3
    OR: 15
    DR: 4
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 21
    long shots: 7.6
  - name: Darius Bazley
    position: C
    games: 36
    starts: 1
    minutes: 15.4
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 32
    FT: 43
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 3
    OR: 23
    DR: 5
    strays: 7
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 6
    blocks: 2
    help blocks: 8
    usage: 21
    long shots: 3.6
  - name: Lindy Waters III
    position: SG
    games: 41
    starts: 0
    minutes: 13
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 6
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 2
    jump: 2
    OR: 16
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 11
    usage: 22
    long shots: 13.4
  - name: Dario Šarić
    position: C
    games: 20
    starts: 0
    minutes: 13.7
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 11
    assists: 4
    jump: 3
    OR: 25
    DR: 6
    strays: 15
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 11
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 6.9
  - name: Eugene Omoruyi
    position: SF
    games: 23
    starts: 2
    minutes: 11.8
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 45
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 12
    assists: 2
    jump: 3
    OR: 31
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 0
    help blocks: 0
    usage: 21
    long shots: 4.7
  - name: Olivier Sarr
    position: C
    games: 9
    starts: 1
    minutes: 12.7
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 23
    FT: 53
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 2
    assists: 1
    jump: 3
    OR: 36
    DR: 6
    strays: 22
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 1
    help blocks: 13
    usage: 17
    long shots: 2.4
  - name: Jared Butler
    position: PG
    games: 6
    starts: 1
    minutes: 12.8
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 10
    assists: 6
    jump: 2
    OR: 13
    DR: 1
    strays: 1
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 10
    help fouls: 4
    blocks: 0
    help blocks: 0
    usage: 37
    long shots: 5.4
