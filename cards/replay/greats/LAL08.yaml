format: 1
for: replay
id: LAL08
name: 2007-08 Los Angeles Lakers
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 7.3
home edge: 3.7
swing bonus: 1
stays: Ira Newble (3 of 3), D.J. Mbenga (2 of 2), Brian Cook (1 of 2), Javaris Crittenton (1 of 2), Kwame Brown (1 of 2), Maurice Evans (1 of 2), Pau Gasol (2 of 2), Trevor Ariza (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 11
players:
  - name: Kobe Bryant
    position: SG
    games: 82
    starts: 82
    minutes: 38.9
    leeway: -1
    GO-TO: 1
    2PT: 35
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 9
    assists: 9
    jump: 2
    OR: 21
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 27
    long shots: 6.1
  - name: Lamar Odom
    position: PF
    games: 77
    starts: 77
    minutes: 37.9
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 51
    Column 2: 1-4
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 5
    jump: 4
    OR: 32
    DR: 5
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 3
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 9
    usage: 27
    long shots: 1.8
  - name: Derek Fisher
    position: PG
    games: 82
    starts: 82
    minutes: 27.4
    leeway: -2
    GO-TO: none
    2PT: 32
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 6
    jump: 1
    OR: 13
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 26
    long shots: 5.8
  - name: Luke Walton
    position: SF
    games: 74
    starts: 31
    minutes: 23.4
    leeway: -3
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 7
    jump: 3
    OR: 25
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 29
    long shots: 2.3
  - name: Jordan Farmar
    position: PG
    games: 82
    starts: 0
    minutes: 20.6
    leeway: 0
    GO-TO: 3
    2PT: 41
    3PT: 31
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 0
    ballhandling: 4
    giveaways: 9
    assists: 7
    jump: 2
    OR: 21
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 11
    long shots: 8.5
  - name: Vladimir Radmanović
    position: SF
    games: 65
    starts: 41
    minutes: 22.8
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 22
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 25
    long shots: 7.3
  - name: Ronny Turiaf
    position: C
    games: 78
    starts: 21
    minutes: 18.7
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 4
    OR: 31
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 16
    blocks: 2
    help blocks: 6
    usage: 25
    long shots: 0
  - name: Sasha Vujačić
    position: SG
    games: 72
    starts: 0
    minutes: 17.8
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 29
    long shots: 9.8
  - name: Andrew Bynum
    position: C
    games: 35
    starts: 25
    minutes: 28.8
    leeway: 1
    GO-TO: 3
    2PT: 43
    3PT: 11
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 5
    OR: 42
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 12
    blocks: 2
    help blocks: 8
    usage: 13
    long shots: 0
  - name: Pau Gasol
    position: C
    games: 27
    starts: 27
    minutes: 34
    leeway: 2
    GO-TO: 2
    2PT: 42
    3PT: 11
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 6
    jump: 4
    OR: 26
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 3
    help fouls: 3
    blocks: 1
    help blocks: 6
    usage: 17
    long shots: 0
  - name: Kwame Brown
    position: C
    games: 23
    starts: 14
    minutes: 22.1
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 34
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 2
    giveaways: 10
    assists: 3
    jump: 4
    OR: 31
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 12
    blocks: 1
    help blocks: 5
    usage: 12
    long shots: 0
  - name: Trevor Ariza
    position: SF
    games: 24
    starts: 3
    minutes: 18
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 4
    ballhandling: 3
    giveaways: 5
    assists: 4
    jump: 3
    OR: 24
    DR: 3
    strays: 9
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 12
    help fouls: 8
    blocks: 0
    help blocks: 5
    usage: 24
    long shots: 1.5
  - name: Chris Mihm
    position: C
    games: 23
    starts: 5
    minutes: 12.1
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 51
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 7
    assists: 3
    jump: 4
    OR: 43
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 10
    usage: 28
    long shots: 0
  - name: D.J. Mbenga
    position: C
    games: 26
    starts: 0
    minutes: 7.5
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 3
    OR: 34
    DR: 4
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 2
    help blocks: 7
    usage: 25
    long shots: 0
  - name: Javaris Crittenton
    position: SG
    games: 22
    starts: 0
    minutes: 7.8
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 1
    giveaways: 19
    assists: 7
    jump: 2
    OR: 25
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 0
    usage: 29
    long shots: 0.7
  - name: Maurice Evans
    position: SG
    games: 7
    starts: 0
    minutes: 13.7
    leeway: 2
    GO-TO: none
    2PT: 31
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 8
    jump: 2
    OR: 25
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 13
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 25
    long shots: 2.3
  - name: Coby Karl
    position: SG
    games: 17
    starts: 0
    minutes: 4.2
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 8
    jump: 3
    OR: 31
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 1
    Column 6: 3
    help steals: 19
    help fouls: 5
    blocks: 1
    help blocks: 4
    usage: 37
    long shots: 5.2
  - name: Brian Cook
    position: PF
    games: 6
    starts: 2
    minutes: 11.7
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 24
    FT: 55
    Column 2: 1-2
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 2
    jump: 2
    OR: 24
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 0
    usage: 20
    long shots: 4.1
  - name: Ira Newble
    position: SF
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 1
    giveaways: 14
    assists: 7
    jump: 3
    OR: 66
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 0
    help blocks: 9
    usage: 21
    long shots: 1.2
