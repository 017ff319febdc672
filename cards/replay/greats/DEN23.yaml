format: 1
for: replay
id: DEN23
name: 2022-23 Denver Nuggets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.3
home edge: 2.5
swing bonus: -2
stays: Bones Hyland (1 of 2), Davon Reed (1 of 2), Reggie Jackson (2 of 2), Thomas Bryant (2 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 13
players:
  - name: Kentavious Caldwell-Pope
    position: SG
    games: 76
    starts: 76
    minutes: 31.3
    leeway: -2
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 2
    OR: 14
    DR: 1
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 11
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 17
    long shots: 6.3
  - name: Nikola Jokić
    position: C
    games: 69
    starts: 69
    minutes: 33.7
    leeway: -1
    GO-TO: 1
    2PT: 45
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 12
    assists: 17
    jump: 5
    OR: 33
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 1
    help blocks: 4
    usage: 22
    long shots: 3
  - name: Bruce Brown
    position: SF
    games: 80
    starts: 31
    minutes: 28.5
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 6
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 9
    blocks: 1
    help blocks: 6
    usage: 20
    long shots: 5.2
  - name: Jamal Murray
    position: PG
    games: 65
    starts: 65
    minutes: 32.8
    leeway: -2
    GO-TO: 2
    2PT: 34
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 10
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 5
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 5
    usage: 23
    long shots: 9.5
  - name: Aaron Gordon
    position: PF
    games: 68
    starts: 68
    minutes: 30.2
    leeway: -2
    GO-TO: 3
    2PT: 43
    3PT: 31
    FT: 44
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 5
    jump: 3
    OR: 33
    DR: 3
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 6
    blocks: 1
    help blocks: 6
    usage: 20
    long shots: 3.9
  - name: Michael Porter Jr.
    position: SF
    games: 62
    starts: 62
    minutes: 29
    leeway: -3
    GO-TO: 2
    2PT: 34
    3PT: 33
    FT: 55
    Column 2: 1-4
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 3
    OR: 22
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 10
    usage: 22
    long shots: 11.8
  - name: Christian Braun
    position: SG
    games: 76
    starts: 6
    minutes: 15.5
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 45
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 2
    OR: 25
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 9
    usage: 11
    long shots: 3.7
  - name: Jeff Green
    position: PF
    games: 56
    starts: 4
    minutes: 19.5
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 2
    OR: 21
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 1
    help fouls: 12
    blocks: 0
    help blocks: 11
    usage: 20
    long shots: 4.4
  - name: Vlatko Čančar
    position: PF
    games: 60
    starts: 9
    minutes: 14.8
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 62
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 15
    DR: 3
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 11
    blocks: 0
    help blocks: 7
    usage: 16
    long shots: 5.9
  - name: Bones Hyland
    position: PG
    games: 42
    starts: 1
    minutes: 19.5
    leeway: 2
    GO-TO: 2
    2PT: 25
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 9
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 8
    usage: 25
    long shots: 13.3
  - name: Zeke Nnaji
    position: PF
    games: 53
    starts: 5
    minutes: 13.7
    leeway: 0
    GO-TO: none
    2PT: 46
    3PT: 24
    FT: 46
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 5
    giveaways: 4
    assists: 1
    jump: 3
    OR: 36
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 1
    help blocks: 15
    usage: 16
    long shots: 4
  - name: DeAndre Jordan
    position: C
    games: 39
    starts: 8
    minutes: 15
    leeway: 0
    GO-TO: none
    2PT: 51
    3PT: 11
    FT: 36
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 10
    assists: 3
    jump: 5
    OR: 35
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 23
    blocks: 2
    help blocks: 8
    usage: 13
    long shots: 0.1
  - name: Ish Smith
    position: PG
    games: 43
    starts: 0
    minutes: 9.3
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 23
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 0
    ballhandling: 1
    giveaways: 13
    assists: 11
    jump: 2
    OR: 13
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 10
    usage: 19
    long shots: 1.3
  - name: Reggie Jackson
    position: PG
    games: 16
    starts: 2
    minutes: 19.9
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 0
    ballhandling: 3
    giveaways: 4
    assists: 9
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 27
    long shots: 8.9
  - name: Davon Reed
    position: SG
    games: 35
    starts: 1
    minutes: 9
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 31
    FT: 53
    Column 2: 1-2
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 5
    assists: 3
    jump: 3
    OR: 21
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 11
    blocks: 0
    help blocks: 9
    usage: 15
    long shots: 5.8
  - name: Thomas Bryant
    position: C
    games: 18
    starts: 1
    minutes: 11.4
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 4
    OR: 33
    DR: 4
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 21
    blocks: 1
    help blocks: 12
    usage: 25
    long shots: 1.7
  - name: Peyton Watson
    position: SG
    games: 23
    starts: 2
    minutes: 8.1
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 44
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 32
    DR: 4
    strays: 8
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 7
    blocks: 3
    help blocks: 18
    usage: 20
    long shots: 2.9
  - name: Jack White
    position: SF
    games: 17
    starts: 0
    minutes: 3.9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 0
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 3
    OR: 46
    DR: 4
    strays: 9
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 1
    help blocks: 6
    usage: 13
    long shots: 3.8
