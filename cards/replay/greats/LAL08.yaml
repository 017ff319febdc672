format: 1
for: replay
id: LAL08
name: 2007-08 Los Angeles Lakers
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 7.3
home edge: 3.6
stays: Ira Newble (3 of 3), D.J. Mbenga (2 of 2), Brian Cook (1 of 2), Javaris Crittenton (1 of 2), Kwame Brown (1 of 2), Maurice Evans (1 of 2), Pau Gasol (2 of 2), Trevor Ariza (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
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
    giveaways: 11
    assists: 9
    jump: 2
    OR: 22
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 9
    help fouls: 4
    blocks: 0
    help blocks: 5
    usage: 28
  - name: Lamar Odom
    position: PF
    games: 77
    starts: 77
    minutes: 37.9
    leeway: 1
    2PT: 36
    3PT: 24
    FT: 51
    Column 2: 1-4
    threes: 1
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 4
    OR: 26
    DR: 4
    strays: 9
    Column 1: 2
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 9
    usage: 26
  - name: Derek Fisher
    position: PG
    games: 82
    starts: 82
    minutes: 27.4
    leeway: -2
    2PT: 32
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 6
    jump: 1
    OR: 13
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 29
  - name: Luke Walton
    position: SF
    games: 74
    starts: 31
    minutes: 23.4
    leeway: -2
    2PT: 34
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 3
    OR: 24
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 26
  - name: Jordan Farmar
    position: PG
    games: 82
    starts: 0
    minutes: 20.6
    leeway: 1
    GO-TO: 3
    2PT: 42
    3PT: 32
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 8
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 10
  - name: Vladimir Radmanović
    position: SF
    games: 65
    starts: 41
    minutes: 22.8
    leeway: -2
    2PT: 36
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 0
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 2
    OR: 23
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 27
  - name: Ronny Turiaf
    position: C
    games: 78
    starts: 21
    minutes: 18.7
    leeway: 1
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 7
    assists: 5
    jump: 4
    OR: 25
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 19
    blocks: 2
    help blocks: 9
    usage: 24
  - name: Sasha Vujačić
    position: SG
    games: 72
    starts: 0
    minutes: 17.8
    leeway: 1
    2PT: 33
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 30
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
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 4
    jump: 5
    OR: 42
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 11
    blocks: 2
    help blocks: 8
    usage: 10
  - name: Pau Gasol
    position: C
    games: 27
    starts: 27
    minutes: 34
    leeway: 1
    GO-TO: 2
    2PT: 42
    3PT: 11
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 4
    assists: 7
    jump: 4
    OR: 33
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 1
    help blocks: 9
    usage: 24
  - name: Kwame Brown
    position: C
    games: 23
    starts: 14
    minutes: 22.1
    leeway: 0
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
    OR: 26
    DR: 5
    strays: 11
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 1
    help blocks: 4
    usage: 13
  - name: Trevor Ariza
    position: SF
    games: 24
    starts: 3
    minutes: 18
    leeway: 1
    2PT: 36
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 3
    OR: 32
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 11
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 18
  - name: Chris Mihm
    position: C
    games: 23
    starts: 5
    minutes: 12.1
    leeway: 0
    2PT: 31
    3PT: 11
    FT: 51
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 6
    assists: 3
    jump: 4
    OR: 36
    DR: 5
    strays: 6
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 23
    blocks: 1
    help blocks: 11
    usage: 25
  - name: D.J. Mbenga
    position: C
    games: 26
    starts: 0
    minutes: 7.5
    leeway: 0
    2PT: 34
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 1
    jump: 3
    OR: 31
    DR: 4
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 2
    help blocks: 13
    usage: 26
  - name: Javaris Crittenton
    position: SG
    games: 22
    starts: 0
    minutes: 7.8
    leeway: -1
    2PT: 35
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 3
    ballhandling: 1
    giveaways: 19
    assists: 8
    jump: 2
    OR: 22
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 0
    usage: 31
  - name: Maurice Evans
    position: SG
    games: 7
    starts: 0
    minutes: 13.7
    leeway: 2
    2PT: 31
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 10
    jump: 2
    OR: 25
    DR: 1
    strays: 1
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 22
  - name: Coby Karl
    position: SG
    games: 17
    starts: 0
    minutes: 4.2
    leeway: -1
    2PT: 26
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 8
    jump: 3
    OR: 34
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 1
    Column 6: 4
    help steals: 12
    help fouls: 4
    blocks: 1
    help blocks: 4
    usage: 33
  - name: Brian Cook
    position: PF
    games: 6
    starts: 2
    minutes: 11.7
    leeway: 0
    2PT: 31
    3PT: 25
    FT: 55
    Column 2: 1-2
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 1
    jump: 2
    OR: 32
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 8
    blocks: 0
    help blocks: 0
    usage: 8
  - name: Ira Newble
    position: SF
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    2PT: 26
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 2
    ballhandling: 1
    giveaways: 22
    assists: 5
    jump: 3
    OR: 66
    DR: 6
    strays: 11
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 11
    help fouls: 23
    blocks: 1
    help blocks: 4
    usage: 16
