format: 1
for: replay
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.6
home edge: 2.5
swing bonus: -2
stays: Goran Dragić (2 of 2), George Hill (1 of 2), Jordan Nwora (1 of 2), Sandro Mamukelashvili (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Brook Lopez
    position: C
    games: 78
    starts: 78
    minutes: 30.4
    leeway: -1
    GO-TO: 3
    2PT: 42
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 4
    OR: 26
    DR: 4
    strays: 9
    Column 1: 2
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 10
    blocks: 3
    help blocks: 9
    usage: 22
    long shots: 7.2
  - name: Jrue Holiday
    position: PG
    games: 67
    starts: 65
    minutes: 32.6
    leeway: -2
    GO-TO: 2
    2PT: 41
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 12
    assists: 13
    jump: 2
    OR: 23
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 5
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 20
    long shots: 8.8
  - name: Giannis Antetokounmpo
    position: PF
    games: 63
    starts: 63
    minutes: 32.1
    leeway: 0
    GO-TO: 1
    2PT: 41
    3PT: 24
    FT: 45
    Column 2: 1-4
    threes: 1
    extra threes: 1
    draws fouls: 5
    ballhandling: 3
    giveaways: 10
    assists: 11
    jump: 5
    OR: 26
    DR: 6
    strays: 17
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 8
    help fouls: 10
    blocks: 0
    help blocks: 10
    usage: 60
    long shots: 4
  - name: Grayson Allen
    position: SG
    games: 72
    starts: 70
    minutes: 27.4
    leeway: -3
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 21
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 18
    long shots: 8.7
  - name: Bobby Portis
    position: PF
    games: 70
    starts: 22
    minutes: 26
    leeway: -2
    GO-TO: 3
    2PT: 42
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 4
    jump: 5
    OR: 33
    DR: 6
    strays: 18
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 20
    long shots: 6.6
  - name: Jevon Carter
    position: PG
    games: 81
    starts: 39
    minutes: 22.3
    leeway: 1
    GO-TO: none
    2PT: 25
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 0
    ballhandling: 4
    giveaways: 4
    assists: 6
    jump: 2
    OR: 16
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 7
    usage: 18
    long shots: 8.7
  - name: Pat Connaughton
    position: SF
    games: 61
    starts: 33
    minutes: 23.7
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 46
    Column 2: 1-4
    threes: 5
    extra threes: 3
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 3
    OR: 22
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 18
    long shots: 10.4
  - name: Joe Ingles
    position: SF
    games: 46
    starts: 0
    minutes: 22.7
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 0
    ballhandling: 4
    giveaways: 7
    assists: 7
    jump: 2
    OR: 12
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 14
    long shots: 8.9
  - name: Wesley Matthews
    position: SF
    games: 52
    starts: 0
    minutes: 15.8
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 5
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 1
    assists: 2
    jump: 2
    OR: 23
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 11
    blocks: 0
    help blocks: 7
    usage: 4
    long shots: 6.9
  - name: Khris Middleton
    position: SF
    games: 33
    starts: 19
    minutes: 24.3
    leeway: 0
    GO-TO: 2
    2PT: 35
    3PT: 25
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 13
    jump: 2
    OR: 23
    DR: 3
    strays: 7
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 32
    long shots: 9.2
  - name: MarJon Beauchamp
    position: SF
    games: 52
    starts: 11
    minutes: 13.5
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 0
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 2
    OR: 26
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 11
    blocks: 0
    help blocks: 4
    usage: 20
    long shots: 9.1
  - name: George Hill
    position: PG
    games: 35
    starts: 0
    minutes: 19.1
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 4
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 6
    jump: 2
    OR: 15
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 6
    long shots: 5
  - name: Jordan Nwora
    position: SF
    games: 38
    starts: 3
    minutes: 15.7
    leeway: 2
    GO-TO: none
    2PT: 24
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 3
    OR: 24
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 5
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 17
    long shots: 7.6
  - name: A.J. Green
    position: SG
    games: 35
    starts: 1
    minutes: 9.9
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 9
    blocks: 0
    help blocks: 0
    usage: 20
    long shots: 12.8
  - name: Jae Crowder
    position: PF
    games: 18
    starts: 3
    minutes: 18.9
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 3
    OR: 23
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 9
    blocks: 0
    help blocks: 11
    usage: 18
    long shots: 6.8
  - name: Sandro Mamukelashvili
    position: C
    games: 24
    starts: 0
    minutes: 9
    leeway: 1
    GO-TO: none
    2PT: 32
    3PT: 23
    FT: 51
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 4
    jump: 3
    OR: 35
    DR: 3
    strays: 7
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 12
    blocks: 1
    help blocks: 4
    usage: 10
    long shots: 5.8
  - name: Thanasis Antetokounmpo
    position: PF
    games: 37
    starts: 0
    minutes: 5.6
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 22
    FT: 43
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 3
    ballhandling: 2
    giveaways: 9
    assists: 4
    jump: 3
    OR: 32
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 21
    blocks: 0
    help blocks: 6
    usage: 13
    long shots: 1.5
  - name: Serge Ibaka
    position: C
    games: 16
    starts: 0
    minutes: 11.6
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 1
    jump: 3
    OR: 26
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 1
    help blocks: 7
    usage: 18
    long shots: 3.7
  - name: Meyers Leonard
    position: C
    games: 9
    starts: 2
    minutes: 12.7
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 1
    jump: 3
    OR: 45
    DR: 6
    strays: 11
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 17
    blocks: 0
    help blocks: 0
    usage: 17
    long shots: 5.3
  - name: Lindell Wigginton
    position: PG
    games: 7
    starts: 1
    minutes: 12.4
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 1
    giveaways: 17
    assists: 8
    jump: 2
    OR: 12
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 0
    help fouls: 8
    blocks: 1
    help blocks: 4
    usage: 54
    long shots: 6.4
  - name: Goran Dragić
    position: PG
    games: 7
    starts: 0
    minutes: 11.9
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 10
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 5
    help steals: 8
    help fouls: 0
    blocks: 0
    help blocks: 0
    usage: 44
    long shots: 6.2
