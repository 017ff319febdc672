format: 1
for: replay
id: PHI01
name: 2000-01 Philadelphia 76ers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 4.3
home edge: 3.2
stays: Anthony Miller (3 of 3), Dikembe Mutombo (2 of 2), Nazr Mohammed (1 of 2), Pepe Sánchez (2 of 2), Roshown McLeod (2 of 2), Toni Kukoč (1 of 2), Vernon Maxwell (1 of 2), Kevin Ollie (2 of 2)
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
    leeway: 0
    GO-TO: 1
    2PT: 32
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 8
    jump: 1
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 5
    help steals: 9
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 27
  - name: George Lynch
    position: SF
    games: 82
    starts: 80
    minutes: 32.3
    leeway: -1
    2PT: 34
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 3
    OR: 34
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 18
  - name: Aaron McKie
    position: SG
    games: 76
    starts: 33
    minutes: 31.5
    leeway: -1
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 10
    jump: 2
    OR: 13
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 22
  - name: Tyrone Hill
    position: PF
    games: 76
    starts: 75
    minutes: 31.1
    leeway: 0
    2PT: 34
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 4
    OR: 43
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 10
    blocks: 0
    help blocks: 5
    usage: 21
  - name: Theo Ratliff
    position: C
    games: 50
    starts: 50
    minutes: 36
    leeway: 2
    2PT: 35
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 7
    assists: 2
    jump: 4
    OR: 33
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 7
    blocks: 2
    help blocks: 16
    usage: 20
  - name: Eric Snow
    position: PG
    games: 50
    starts: 50
    minutes: 34.8
    leeway: -1
    2PT: 32
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 6
    assists: 13
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 19
  - name: Toni Kukoč
    position: SF
    games: 48
    starts: 5
    minutes: 20.4
    leeway: 1
    2PT: 34
    3PT: 32
    FT: 44
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 2
    OR: 26
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 24
  - name: Dikembe Mutombo
    position: C
    games: 26
    starts: 26
    minutes: 33.7
    leeway: 1
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 2
    giveaways: 6
    assists: 1
    jump: 5
    OR: 52
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 5
    Column 6: 2
    help steals: 1
    help fouls: 7
    blocks: 2
    help blocks: 7
    usage: 20
  - name: Jumaine Jones
    position: SF
    games: 65
    starts: 0
    minutes: 13.3
    leeway: 1
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 3
    OR: 31
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 22
  - name: Kevin Ollie
    position: PG
    games: 51
    starts: 4
    minutes: 15
    leeway: 0
    2PT: 32
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 4
    assists: 9
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 0
    usage: 18
  - name: Todd MacCulloch
    position: C
    games: 63
    starts: 3
    minutes: 9.5
    leeway: 0
    2PT: 41
    3PT: 11
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 1
    jump: 4
    OR: 44
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 0
    help blocks: 11
    usage: 24
  - name: Rodney Buford
    position: SF
    games: 47
    starts: 0
    minutes: 12.2
    leeway: 0
    2PT: 32
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 0
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 2
    OR: 16
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 12
    blocks: 0
    help blocks: 2
    usage: 40
  - name: Matt Geiger
    position: C
    games: 35
    starts: 4
    minutes: 15.5
    leeway: 1
    2PT: 31
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 4
    OR: 36
    DR: 4
    strays: 8
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 18
    blocks: 0
    help blocks: 6
    usage: 39
  - name: Vernon Maxwell
    position: PG
    games: 24
    starts: 6
    minutes: 15.6
    leeway: 1
    2PT: 31
    3PT: 26
    FT: 51
    Column 2: 1-2
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 2
    OR: 12
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 0
    usage: 21
  - name: Nazr Mohammed
    position: C
    games: 30
    starts: 3
    minutes: 6.5
    leeway: 0
    2PT: 33
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 1
    jump: 4
    OR: 35
    DR: 6
    strays: 22
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 1
    help blocks: 9
    usage: 51
  - name: Pepe Sánchez
    position: PG
    games: 24
    starts: 0
    minutes: 4.8
    leeway: -1
    2PT: 32
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 3
    assists: 23
    jump: 2
    OR: 13
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 11
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 9
  - name: Raja Bell
    position: SG
    games: 5
    starts: 0
    minutes: 6
    leeway: 0
    2PT: 25
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 1
    giveaways: 12
    assists: 1
    jump: 2
    OR: 14
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 5
    help steals: 12
    help fouls: 2
    blocks: 0
    help blocks: 1
    usage: 7
  - name: Roshown McLeod
    position: SF
    games: 1
    starts: 0
    minutes: 15
    leeway: -1
    2PT: 31
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 2
    OR: 35
    DR: 2
    strays: 2
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 4
  - name: Anthony Miller
    position: PF
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    2PT: 26
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 3
    assists: 3
    jump: 2
    OR: 22
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 20
