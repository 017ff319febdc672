format: 1
for: replay
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.9
home edge: 2.3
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
    leeway: 2
    2PT: 31
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 5
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 4
    usage: 33
  - name: Ja Morant
    position: PG
    games: 61
    starts: 59
    minutes: 31.9
    leeway: -1
    GO-TO: 1
    2PT: 35
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 11
    assists: 15
    jump: 3
    OR: 21
    DR: 3
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 5
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 51
  - name: Tyus Jones
    position: PG
    games: 80
    starts: 22
    minutes: 24.3
    leeway: -1
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 11
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 5
    help steals: 6
    help fouls: 0
    blocks: 0
    help blocks: 1
    usage: 21
  - name: Desmond Bane
    position: SG
    games: 58
    starts: 58
    minutes: 31.7
    leeway: -1
    GO-TO: 1
    2PT: 36
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 2
    OR: 15
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 30
  - name: Jaren Jackson Jr.
    position: C
    games: 63
    starts: 63
    minutes: 28.4
    leeway: 1
    GO-TO: 2
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 4
    OR: 26
    DR: 4
    strays: 6
    Column 1: 1
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 16
    blocks: 4
    help blocks: 13
    usage: 25
  - name: Santi Aldama
    position: PF
    games: 77
    starts: 20
    minutes: 21.8
    leeway: 0
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 3
    OR: 24
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 8
    blocks: 1
    help blocks: 5
    usage: 20
  - name: John Konchar
    position: SF
    games: 72
    starts: 23
    minutes: 20.8
    leeway: 1
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 3
    OR: 23
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 2
    Column 6: 3
    help steals: 10
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 6
  - name: David Roddy
    position: PF
    games: 70
    starts: 4
    minutes: 18
    leeway: 1
    2PT: 41
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 2
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 6
    usage: 19
  - name: Xavier Tillman Sr.
    position: C
    games: 61
    starts: 29
    minutes: 19.3
    leeway: 1
    2PT: 42
    3PT: 24
    FT: 43
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 4
    OR: 34
    DR: 3
    strays: 7
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 11
    help fouls: 11
    blocks: 0
    help blocks: 11
    usage: 15
  - name: Steven Adams
    position: C
    games: 42
    starts: 42
    minutes: 27
    leeway: -1
    2PT: 41
    3PT: 11
    FT: 32
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 8
    assists: 4
    jump: 5
    OR: 66
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 9
    blocks: 2
    help blocks: 7
    usage: 19
  - name: Brandon Clarke
    position: PF
    games: 56
    starts: 8
    minutes: 19.5
    leeway: 0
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
    assists: 3
    jump: 4
    OR: 34
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 14
    blocks: 1
    help blocks: 9
    usage: 3
  - name: Luke Kennard
    position: SG
    games: 24
    starts: 3
    minutes: 24.6
    leeway: 0
    2PT: 33
    3PT: 36
    FT: 62
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 2
    OR: 14
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 13
  - name: Ziaire Williams
    position: SF
    games: 37
    starts: 4
    minutes: 15.2
    leeway: -1
    2PT: 34
    3PT: 24
    FT: 54
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 3
    jump: 2
    OR: 16
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 9
    blocks: 0
    help blocks: 7
    usage: 22
  - name: Jake LaRavia
    position: PF
    games: 35
    starts: 0
    minutes: 11.8
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 0
    ballhandling: 3
    giveaways: 5
    assists: 2
    jump: 2
    OR: 24
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 0
    help blocks: 7
    usage: 11
  - name: Kennedy Chandler
    position: PG
    games: 36
    starts: 0
    minutes: 7.8
    leeway: -1
    2PT: 34
    3PT: 23
    FT: 43
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 10
    jump: 2
    OR: 21
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 13
    help fouls: 5
    blocks: 0
    help blocks: 11
    usage: 16
  - name: Kenneth Lofton Jr.
    position: PF
    games: 24
    starts: 1
    minutes: 7.3
    leeway: 0
    2PT: 41
    3PT: 26
    FT: 45
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 7
    assists: 8
    jump: 4
    OR: 43
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 56
  - name: Vince Williams Jr.
    position: SG
    games: 15
    starts: 1
    minutes: 7
    leeway: 0
    2PT: 32
    3PT: 22
    FT: 55
    Column 2: 1-4
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 2
    OR: 25
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 9
    blocks: 0
    help blocks: 8
    usage: 17
  - name: Danny Green
    position: SG
    games: 3
    starts: 0
    minutes: 14.3
    leeway: 0
    2PT: 26
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 1
    giveaways: 13
    assists: 2
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 15
    blocks: 0
    help blocks: 0
    usage: 5
  - name: Jacob Gilyard
    position: PG
    games: 1
    starts: 0
    minutes: 41
    leeway: -7
    2PT: 32
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 8
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 17
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 1
