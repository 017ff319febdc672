format: 1
for: replay
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -3.2
home edge: 2.3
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
    leeway: -1
    GO-TO: 3
    2PT: 36
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 2
    OR: 16
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 20
  - name: Bennedict Mathurin
    position: SG
    games: 78
    starts: 17
    minutes: 28.5
    leeway: -1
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
    OR: 22
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 21
  - name: Andrew Nembhard
    position: SG
    games: 75
    starts: 63
    minutes: 27.6
    leeway: 0
    2PT: 35
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 0
    ballhandling: 3
    giveaways: 7
    assists: 8
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 20
  - name: Tyrese Haliburton
    position: PG
    games: 56
    starts: 56
    minutes: 33.6
    leeway: 0
    GO-TO: 2
    2PT: 34
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 17
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 5
    help steals: 7
    help fouls: 1
    blocks: 0
    help blocks: 5
    usage: 21
  - name: Myles Turner
    position: C
    games: 62
    starts: 62
    minutes: 29.4
    leeway: -1
    GO-TO: 2
    2PT: 43
    3PT: 32
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 4
    OR: 22
    DR: 6
    strays: 13
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 7
    help fouls: 13
    blocks: 3
    help blocks: 13
    usage: 21
  - name: Aaron Nesmith
    position: SF
    games: 73
    starts: 60
    minutes: 24.9
    leeway: 1
    2PT: 35
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 14
    blocks: 0
    help blocks: 8
    usage: 21
  - name: T.J. McConnell
    position: PG
    games: 75
    starts: 6
    minutes: 20.3
    leeway: 0
    2PT: 35
    3PT: 33
    FT: 56
    Column 2: 1-4
    threes: 0
    extra threes: 5
    draws fouls: 1
    ballhandling: 2
    giveaways: 10
    assists: 14
    jump: 2
    OR: 22
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 12
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 22
  - name: Jalen Smith
    position: C
    games: 68
    starts: 31
    minutes: 18.8
    leeway: -1
    2PT: 41
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 5
    OR: 36
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 1
    help fouls: 22
    blocks: 1
    help blocks: 14
    usage: 26
  - name: Oshae Brissett
    position: PF
    games: 65
    starts: 2
    minutes: 16.7
    leeway: -1
    2PT: 32
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 3
    OR: 26
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 22
  - name: Isaiah Jackson
    position: C
    games: 63
    starts: 12
    minutes: 16.5
    leeway: 0
    2PT: 41
    3PT: 23
    FT: 46
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 4
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 4
    OR: 36
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 4
    help blocks: 13
    usage: 21
  - name: Chris Duarte
    position: SF
    games: 46
    starts: 12
    minutes: 19.5
    leeway: 1
    2PT: 26
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 14
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 22
  - name: Jordan Nwora
    position: SF
    games: 24
    starts: 11
    minutes: 24.6
    leeway: 2
    GO-TO: 3
    2PT: 35
    3PT: 33
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 4
    jump: 3
    OR: 22
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 23
  - name: Terry Taylor
    position: PF
    games: 26
    starts: 2
    minutes: 8.8
    leeway: -1
    2PT: 41
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 0
    ballhandling: 3
    giveaways: 5
    assists: 2
    jump: 3
    OR: 43
    DR: 2
    strays: 2
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 12
    blocks: 0
    help blocks: 12
    usage: 22
  - name: Goga Bitadze
    position: C
    games: 21
    starts: 0
    minutes: 9.6
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 42
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 4
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 3
    OR: 43
    DR: 3
    strays: 3
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 24
    blocks: 2
    help blocks: 14
    usage: 21
  - name: George Hill
    position: SG
    games: 11
    starts: 1
    minutes: 15.1
    leeway: 1
    2PT: 42
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 2
    giveaways: 5
    assists: 7
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 18
  - name: James Johnson
    position: PF
    games: 18
    starts: 1
    minutes: 9
    leeway: -1
    2PT: 41
    3PT: 24
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 3
    OR: 14
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 1
    help blocks: 8
    usage: 20
  - name: Daniel Theis
    position: C
    games: 7
    starts: 1
    minutes: 15.6
    leeway: 0
    2PT: 41
    3PT: 24
    FT: 42
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 5
    jump: 3
    OR: 31
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 6
    blocks: 2
    help blocks: 13
    usage: 30
  - name: Trevelin Queen
    position: SG
    games: 7
    starts: 0
    minutes: 10
    leeway: -1
    2PT: 31
    3PT: 23
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 2
    giveaways: 10
    assists: 7
    jump: 3
    OR: 43
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 1
    Column 6: 4
    help steals: 10
    help fouls: 4
    blocks: 4
    help blocks: 14
    usage: 22
  - name: Gabe York
    position: SG
    games: 3
    starts: 0
    minutes: 18.7
    leeway: -3
    2PT: 41
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 5
    jump: 2
    OR: 13
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 6
    blocks: 0
    help blocks: 0
    usage: 22
  - name: Kendall Brown
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 3
    jump: 2
    OR: 33
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 22
    help fouls: 24
    blocks: 0
    help blocks: 0
    usage: 3
