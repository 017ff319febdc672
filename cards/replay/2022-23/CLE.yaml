format: 1
for: replay
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 5.4
home edge: 2.3
stays: Danny Green (2 of 2), Kevin Love (1 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
walks: 14
players:
  - name: Evan Mobley
    position: PF
    games: 79
    starts: 79
    minutes: 34.4
    leeway: 1
    2PT: 41
    3PT: 23
    FT: 46
    Column 2: 1-4
    threes: 0
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 4
    OR: 33
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 1
    help blocks: 11
    usage: 27
  - name: Darius Garland
    position: PG
    games: 69
    starts: 69
    minutes: 35.5
    leeway: 0
    GO-TO: 2
    2PT: 35
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 12
    jump: 1
    OR: 13
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 22
  - name: Donovan Mitchell
    position: SG
    games: 68
    starts: 68
    minutes: 35.8
    leeway: 1
    GO-TO: 1
    2PT: 34
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 8
    jump: 2
    OR: 21
    DR: 2
    strays: 5
    Column 1: 1
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 30
  - name: Caris LeVert
    position: SG
    games: 74
    starts: 30
    minutes: 30.2
    leeway: -1
    2PT: 33
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 6
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 24
  - name: Jarrett Allen
    position: C
    games: 68
    starts: 68
    minutes: 32.6
    leeway: -1
    2PT: 44
    3PT: 23
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 4
    OR: 41
    DR: 6
    strays: 10
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 3
    help fouls: 7
    blocks: 1
    help blocks: 9
    usage: 25
  - name: Isaac Okoro
    position: SF
    games: 76
    starts: 46
    minutes: 21.7
    leeway: 0
    2PT: 41
    3PT: 31
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 2
    OR: 23
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 9
    blocks: 0
    help blocks: 9
    usage: 9
  - name: Cedi Osman
    position: SF
    games: 77
    starts: 2
    minutes: 20.1
    leeway: 1
    2PT: 33
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 4
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 25
  - name: Lamar Stevens
    position: SF
    games: 62
    starts: 25
    minutes: 18.1
    leeway: 1
    2PT: 36
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 1
    jump: 3
    OR: 23
    DR: 4
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 8
    usage: 18
  - name: Dean Wade
    position: PF
    games: 44
    starts: 13
    minutes: 20.3
    leeway: 0
    2PT: 42
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 2
    jump: 3
    OR: 14
    DR: 3
    strays: 7
    Column 1: 1
    Column 4: 4
    Column 6: 2
    help steals: 8
    help fouls: 11
    blocks: 1
    help blocks: 5
    usage: 7
  - name: Kevin Love
    position: PF
    games: 41
    starts: 3
    minutes: 20
    leeway: 1
    2PT: 33
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 7
    assists: 5
    jump: 4
    OR: 23
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 5
    Column 6: 2
    help steals: 1
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 26
  - name: Ricky Rubio
    position: PG
    games: 33
    starts: 2
    minutes: 17.2
    leeway: 0
    2PT: 31
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 11
    jump: 2
    OR: 14
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 2
    Column 6: 2
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 5
    usage: 24
  - name: Raul Neto
    position: PG
    games: 48
    starts: 1
    minutes: 10.5
    leeway: 0
    2PT: 43
    3PT: 24
    FT: 62
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 2
    giveaways: 6
    assists: 8
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 10
  - name: Robin Lopez
    position: C
    games: 37
    starts: 2
    minutes: 8.1
    leeway: -1
    2PT: 43
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 1
    ballhandling: 2
    giveaways: 12
    assists: 3
    jump: 3
    OR: 34
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 5
    usage: 24
  - name: Mamadi Diakite
    position: C
    games: 22
    starts: 2
    minutes: 8
    leeway: 0
    2PT: 41
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 2
    jump: 3
    OR: 31
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 7
    help fouls: 24
    blocks: 3
    help blocks: 10
    usage: 21
  - name: Danny Green
    position: SG
    games: 8
    starts: 0
    minutes: 11.9
    leeway: -2
    2PT: 42
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 0
    ballhandling: 2
    giveaways: 9
    assists: 2
    jump: 2
    OR: 15
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 11
    help fouls: 21
    blocks: 2
    help blocks: 6
    usage: 52
  - name: Isaiah Mobley
    position: PF
    games: 12
    starts: 0
    minutes: 7
    leeway: 0
    2PT: 34
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 2
    jump: 3
    OR: 24
    DR: 6
    strays: 21
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 11
    help fouls: 20
    blocks: 1
    help blocks: 4
    usage: 29
  - name: Sam Merrill
    position: SG
    games: 5
    starts: 0
    minutes: 11.8
    leeway: -2
    2PT: 34
    3PT: 25
    FT: 55
    Column 2: 1-4
    threes: 5
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 6
    jump: 2
    OR: 13
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 1
    Column 6: 4
    help steals: 12
    help fouls: 3
    blocks: 0
    help blocks: 0
    usage: 35
  - name: Dylan Windler
    position: SF
    games: 3
    starts: 0
    minutes: 3.3
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 6
    assists: 7
    jump: 2
    OR: 15
    DR: 1
    strays: 4
    Column 1: 1
    Column 4: 1
    Column 6: 4
    help steals: 22
    help fouls: 2
    blocks: 0
    help blocks: 4
    usage: 35
