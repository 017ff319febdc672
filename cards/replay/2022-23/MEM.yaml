format: 1
for: replay
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.9
home edge: 2.5
swing bonus: -2
stays: Danny Green (1 of 2), Luke Kennard (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 13
players:
  - name: Dillon Brooks
    position: SF
    games: 73
    starts: 73
    minutes: 30.3
    leeway: 1
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 11
    blocks: 0
    help blocks: 3
    usage: 34
    long shots: 9.3
  - name: Ja Morant
    position: PG
    games: 61
    starts: 59
    minutes: 31.9
    leeway: -1
    GO-TO: 1
    2PT: 36
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 13
    assists: 15
    jump: 3
    OR: 22
    DR: 3
    strays: 9
    Column 1: 2
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 2
    blocks: 0
    help blocks: 4
    usage: 48
    long shots: 7.2
  - name: Tyus Jones
    position: PG
    games: 80
    starts: 22
    minutes: 24.3
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 11
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 3
    Column 6: 5
    help steals: 9
    help fouls: 0
    blocks: 0
    help blocks: 1
    usage: 24
    long shots: 7.9
  - name: Desmond Bane
    position: SG
    games: 58
    starts: 58
    minutes: 31.7
    leeway: -1
    GO-TO: 1
    2PT: 36
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 8
    jump: 2
    OR: 16
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 8
    blocks: 0
    help blocks: 6
    usage: 28
    long shots: 10.3
  - name: Jaren Jackson Jr.
    position: C
    games: 63
    starts: 63
    minutes: 28.4
    leeway: 1
    GO-TO: 2
    2PT: 35
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 5
    giveaways: 8
    assists: 2
    jump: 4
    OR: 26
    DR: 4
    strays: 7
    Column 1: 1
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 18
    blocks: 4
    help blocks: 20
    usage: 23
    long shots: 7.4
  - name: Santi Aldama
    position: PF
    games: 77
    starts: 20
    minutes: 21.8
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 3
    OR: 22
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 8
    blocks: 1
    help blocks: 4
    usage: 23
    long shots: 7.4
  - name: John Konchar
    position: SF
    games: 72
    starts: 23
    minutes: 20.8
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 0
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 3
    OR: 23
    DR: 4
    strays: 7
    Column 1: 2
    Column 4: 2
    Column 6: 4
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 9
    usage: 7
    long shots: 5.5
  - name: David Roddy
    position: PF
    games: 70
    starts: 4
    minutes: 18
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 6
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 4
    Column 1: 2
    Column 4: 5
    Column 6: 2
    help steals: 6
    help fouls: 8
    blocks: 0
    help blocks: 5
    usage: 23
    long shots: 7.8
  - name: Xavier Tillman Sr.
    position: C
    games: 61
    starts: 29
    minutes: 19.3
    leeway: 1
    GO-TO: none
    2PT: 43
    3PT: 25
    FT: 43
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 4
    OR: 41
    DR: 4
    strays: 5
    Column 1: 2
    Column 4: 2
    Column 6: 2
    help steals: 9
    help fouls: 10
    blocks: 1
    help blocks: 5
    usage: 14
    long shots: 0.6
  - name: Steven Adams
    position: C
    games: 42
    starts: 42
    minutes: 27
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 32
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 7
    assists: 4
    jump: 5
    OR: 62
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 10
    blocks: 1
    help blocks: 11
    usage: 20
    long shots: 0
  - name: Brandon Clarke
    position: PF
    games: 56
    starts: 8
    minutes: 19.5
    leeway: 1
    GO-TO: 3
    2PT: 44
    3PT: 24
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 4
    OR: 32
    DR: 5
    strays: 7
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 15
    blocks: 1
    help blocks: 9
    usage: 3
    long shots: 0.3
  - name: Luke Kennard
    position: SG
    games: 24
    starts: 3
    minutes: 24.6
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 36
    FT: 62
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 4
    jump: 2
    OR: 13
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 1
    usage: 15
    long shots: 10.3
  - name: Ziaire Williams
    position: SF
    games: 37
    starts: 4
    minutes: 15.2
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 54
    Column 2: 1-4
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 3
    jump: 2
    OR: 15
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 11
    blocks: 0
    help blocks: 5
    usage: 24
    long shots: 7.6
  - name: Jake LaRavia
    position: PF
    games: 35
    starts: 0
    minutes: 11.8
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 2
    jump: 2
    OR: 23
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 15
    blocks: 0
    help blocks: 4
    usage: 12
    long shots: 7.4
  - name: Kennedy Chandler
    position: PG
    games: 36
    starts: 0
    minutes: 7.8
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 22
    FT: 43
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 10
    jump: 2
    OR: 22
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 1
    Column 6: 4
    help steals: 11
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 13
    long shots: 2.2
  - name: Kenneth Lofton Jr.
    position: PF
    games: 24
    starts: 1
    minutes: 7.3
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 45
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 10
    assists: 7
    jump: 4
    OR: 41
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 0
    help blocks: 6
    usage: 69
    long shots: 3.6
  - name: Vince Williams Jr.
    position: SG
    games: 15
    starts: 1
    minutes: 7
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 22
    FT: 55
    Column 2: 1-4
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 1
    jump: 2
    OR: 24
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 10
    help fouls: 12
    blocks: 1
    help blocks: 7
    usage: 17
    long shots: 8.8
  - name: Danny Green
    position: SG
    games: 3
    starts: 0
    minutes: 14.3
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 2
    jump: 2
    OR: 15
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 10
    help fouls: 17
    blocks: 0
    help blocks: 1
    usage: 3
    long shots: 4.2
  - name: Jacob Gilyard
    position: PG
    games: 1
    starts: 0
    minutes: 41
    leeway: -7
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 0
    ballhandling: 2
    giveaways: 6
    assists: 10
    jump: 2
    OR: 13
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 13
    help fouls: 16
    blocks: 0
    help blocks: 0
    usage: 1
    long shots: 1.6
