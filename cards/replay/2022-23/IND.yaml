format: 1
for: replay
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -3.2
home edge: 2.5
swing bonus: -2
stays: Terry Taylor (1 of 2), George Hill (2 of 2), Goga Bitadze (1 of 2), Jordan Nwora (2 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Buddy Hield
    position: SF
    games: 80
    starts: 73
    minutes: 31
    leeway: -3
    GO-TO: 3
    2PT: 35
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 16
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 17
    long shots: 12.8
  - name: Bennedict Mathurin
    position: SG
    games: 78
    starts: 17
    minutes: 28.5
    leeway: -2
    GO-TO: 2
    2PT: 34
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 4
    ballhandling: 4
    giveaways: 7
    assists: 3
    jump: 2
    OR: 23
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 3
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 20
    long shots: 6.6
  - name: Andrew Nembhard
    position: SG
    games: 75
    starts: 63
    minutes: 27.6
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 0
    ballhandling: 2
    giveaways: 6
    assists: 8
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 22
    long shots: 6
  - name: Tyrese Haliburton
    position: PG
    games: 56
    starts: 56
    minutes: 33.6
    leeway: -2
    GO-TO: 2
    2PT: 34
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 16
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 5
    help steals: 8
    help fouls: 1
    blocks: 0
    help blocks: 6
    usage: 22
    long shots: 10
  - name: Myles Turner
    position: C
    games: 62
    starts: 62
    minutes: 29.4
    leeway: 0
    GO-TO: 2
    2PT: 43
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 5
    giveaways: 6
    assists: 2
    jump: 4
    OR: 22
    DR: 6
    strays: 13
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 13
    blocks: 3
    help blocks: 11
    usage: 20
    long shots: 6.4
  - name: Aaron Nesmith
    position: SF
    games: 73
    starts: 60
    minutes: 24.9
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 12
    blocks: 0
    help blocks: 10
    usage: 20
    long shots: 8.1
  - name: T.J. McConnell
    position: PG
    games: 75
    starts: 6
    minutes: 20.3
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 56
    Column 2: 1-4
    threes: 0
    extra threes: 5
    draws fouls: 1
    ballhandling: 2
    giveaways: 9
    assists: 13
    jump: 2
    OR: 22
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 11
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 22
    long shots: 1.8
  - name: Jalen Smith
    position: C
    games: 68
    starts: 31
    minutes: 18.8
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 5
    OR: 36
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 15
    blocks: 2
    help blocks: 7
    usage: 32
    long shots: 6.9
  - name: Oshae Brissett
    position: PF
    games: 65
    starts: 2
    minutes: 16.7
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 4
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 3
    OR: 23
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 21
    long shots: 6.6
  - name: Isaiah Jackson
    position: C
    games: 63
    starts: 12
    minutes: 16.5
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 23
    FT: 46
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 4
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 4
    OR: 43
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 3
    help blocks: 13
    usage: 21
    long shots: 0.6
  - name: Chris Duarte
    position: SF
    games: 46
    starts: 12
    minutes: 19.5
    leeway: 2
    GO-TO: none
    2PT: 25
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 4
    jump: 2
    OR: 13
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 22
    long shots: 8.8
  - name: Jordan Nwora
    position: SF
    games: 24
    starts: 11
    minutes: 24.6
    leeway: 1
    GO-TO: 3
    2PT: 35
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 5
    jump: 3
    OR: 16
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 26
    long shots: 8.2
  - name: Terry Taylor
    position: PF
    games: 26
    starts: 2
    minutes: 8.8
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 23
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 2
    jump: 3
    OR: 34
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 14
    blocks: 1
    help blocks: 9
    usage: 20
    long shots: 3.1
  - name: Goga Bitadze
    position: C
    games: 21
    starts: 0
    minutes: 9.6
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 42
    Column 2: 1-4
    threes: 2
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 3
    OR: 51
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 1
    help blocks: 15
    usage: 22
    long shots: 2.7
  - name: George Hill
    position: SG
    games: 11
    starts: 1
    minutes: 15.1
    leeway: 2
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 7
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 8
    usage: 16
    long shots: 4.7
  - name: James Johnson
    position: PF
    games: 18
    starts: 1
    minutes: 9
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 3
    OR: 16
    DR: 5
    strays: 8
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 11
    help fouls: 24
    blocks: 1
    help blocks: 10
    usage: 21
    long shots: 3.4
  - name: Daniel Theis
    position: C
    games: 7
    starts: 1
    minutes: 15.6
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 23
    FT: 42
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 5
    giveaways: 2
    assists: 4
    jump: 3
    OR: 25
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 8
    blocks: 2
    help blocks: 18
    usage: 24
    long shots: 3.4
  - name: Trevelin Queen
    position: SG
    games: 7
    starts: 0
    minutes: 10
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 23
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 9
    assists: 4
    jump: 3
    OR: 44
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 7
    help fouls: 2
    blocks: 4
    help blocks: 19
    usage: 21
    long shots: 6.1
  - name: Gabe York
    position: SG
    games: 3
    starts: 0
    minutes: 18.7
    leeway: -3
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 5
    jump: 2
    OR: 13
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 23
    long shots: 8.3
  - name: Kendall Brown
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 3
    jump: 2
    OR: 32
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 22
    help fouls: 23
    blocks: 0
    help blocks: 1
    usage: 5
    long shots: 0.5
