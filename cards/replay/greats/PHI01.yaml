format: 1
for: replay
id: PHI01
name: 2000-01 Philadelphia 76ers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 4.3
home edge: 3
swing bonus: 1
stays: Anthony Miller (3 of 3), Dikembe Mutombo (2 of 2), Pepe Sánchez (2 of 2), Roshown McLeod (2 of 2), Nazr Mohammed (1 of 2), Toni Kukoč (1 of 2), Vernon Maxwell (1 of 2), Kevin Ollie (2 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 12
players:
  - name: Allen Iverson
    position: SG
    games: 71
    starts: 71
    minutes: 42
    leeway: -1
    GO-TO: 1
    2PT: 32
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 7
    assists: 8
    jump: 1
    OR: 14
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 1
    Column 6: 4
    help steals: 10
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 27
    long shots: 4.9
  - name: George Lynch
    position: SF
    games: 82
    starts: 80
    minutes: 32.3
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 3
    OR: 34
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 17
    long shots: 1
  - name: Aaron McKie
    position: SG
    games: 76
    starts: 33
    minutes: 31.5
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 1
    ballhandling: 2
    giveaways: 9
    assists: 9
    jump: 2
    OR: 13
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 22
    long shots: 3.3
  - name: Tyrone Hill
    position: PF
    games: 76
    starts: 75
    minutes: 31.1
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 4
    OR: 36
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 9
    blocks: 0
    help blocks: 5
    usage: 22
    long shots: 0
  - name: Theo Ratliff
    position: C
    games: 50
    starts: 50
    minutes: 36
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 6
    assists: 2
    jump: 4
    OR: 31
    DR: 4
    strays: 9
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 7
    blocks: 2
    help blocks: 15
    usage: 22
    long shots: 0
  - name: Eric Snow
    position: PG
    games: 50
    starts: 50
    minutes: 34.8
    leeway: -2
    GO-TO: none
    2PT: 31
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 2
    giveaways: 8
    assists: 12
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 18
    long shots: 0.5
  - name: Toni Kukoč
    position: SF
    games: 48
    starts: 5
    minutes: 20.4
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 44
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 6
    jump: 2
    OR: 31
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 25
    long shots: 3.6
  - name: Dikembe Mutombo
    position: C
    games: 26
    starts: 26
    minutes: 33.7
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 5
    OR: 53
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 2
    help fouls: 7
    blocks: 2
    help blocks: 8
    usage: 22
    long shots: 0
  - name: Jumaine Jones
    position: SF
    games: 65
    starts: 0
    minutes: 13.3
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 3
    OR: 35
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 26
    long shots: 3.2
  - name: Kevin Ollie
    position: PG
    games: 51
    starts: 4
    minutes: 15
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 10
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 3
    help fouls: 9
    blocks: 0
    help blocks: 0
    usage: 16
    long shots: 0.2
  - name: Todd MacCulloch
    position: C
    games: 63
    starts: 3
    minutes: 9.5
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 1
    jump: 4
    OR: 51
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 11
    usage: 28
    long shots: 0
  - name: Rodney Buford
    position: SF
    games: 47
    starts: 0
    minutes: 12.2
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 0
    ballhandling: 4
    giveaways: 6
    assists: 2
    jump: 2
    OR: 15
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 12
    blocks: 0
    help blocks: 3
    usage: 36
    long shots: 2.9
  - name: Matt Geiger
    position: C
    games: 35
    starts: 4
    minutes: 15.5
    leeway: 1
    GO-TO: none
    2PT: 26
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 1
    jump: 4
    OR: 33
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 0
    help blocks: 6
    usage: 33
    long shots: 0.2
  - name: Vernon Maxwell
    position: PG
    games: 24
    starts: 6
    minutes: 15.6
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 51
    Column 2: 1-2
    threes: 3
    extra threes: 5
    draws fouls: 0
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 2
    OR: 12
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 0
    usage: 24
    long shots: 7.3
  - name: Nazr Mohammed
    position: C
    games: 30
    starts: 3
    minutes: 6.5
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 1
    jump: 4
    OR: 36
    DR: 6
    strays: 23
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 24
    blocks: 1
    help blocks: 6
    usage: 54
    long shots: 0
  - name: Pepe Sánchez
    position: PG
    games: 24
    starts: 0
    minutes: 4.8
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 0
    ballhandling: 4
    giveaways: 3
    assists: 17
    jump: 2
    OR: 16
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 16
    help fouls: 20
    blocks: 0
    help blocks: 1
    usage: 6
    long shots: 0.3
  - name: Raja Bell
    position: SG
    games: 5
    starts: 0
    minutes: 6
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 2
    OR: 14
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 14
    long shots: 1.8
  - name: Roshown McLeod
    position: SF
    games: 1
    starts: 0
    minutes: 15
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 1
    jump: 2
    OR: 41
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 22
    blocks: 0
    help blocks: 1
    usage: 3
    long shots: 0.8
  - name: Anthony Miller
    position: PF
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 2
    OR: 21
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 10
    long shots: 0
