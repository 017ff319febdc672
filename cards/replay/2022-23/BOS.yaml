format: 1
for: replay
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 6.5
home edge: 2.3
stays: Justin Champagnie (2 of 2), Mike Muscala (2 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
players:
  - name: Jayson Tatum
    position: SF
    games: 74
    starts: 74
    minutes: 36.9
    leeway: 2
    GO-TO: 1
    2PT: 34
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 8
    jump: 3
    OR: 16
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 9
    usage: 41
  - name: Jaylen Brown
    position: SF
    games: 67
    starts: 67
    minutes: 35.9
    leeway: 2
    GO-TO: 1
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 5
    jump: 3
    OR: 21
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 41
  - name: Derrick White
    position: SG
    games: 82
    starts: 70
    minutes: 28.3
    leeway: 0
    2PT: 42
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 6
    assists: 7
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 7
    help fouls: 6
    blocks: 1
    help blocks: 10
    usage: 19
  - name: Grant Williams
    position: PF
    games: 79
    starts: 23
    minutes: 25.9
    leeway: 1
    2PT: 42
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 9
    blocks: 0
    help blocks: 8
    usage: 13
  - name: Marcus Smart
    position: PG
    games: 61
    starts: 61
    minutes: 32.1
    leeway: 1
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 10
    jump: 2
    OR: 15
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 2
    Column 6: 3
    help steals: 11
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 18
  - name: Al Horford
    position: C
    games: 63
    starts: 63
    minutes: 30.5
    leeway: 0
    2PT: 42
    3PT: 34
    FT: 52
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 0
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 3
    OR: 21
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 5
    blocks: 1
    help blocks: 7
    usage: 13
  - name: Malcolm Brogdon
    position: PG
    games: 67
    starts: 0
    minutes: 26
    leeway: 2
    GO-TO: 3
    2PT: 36
    3PT: 34
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 8
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 18
  - name: Sam Hauser
    position: SF
    games: 80
    starts: 8
    minutes: 16.1
    leeway: 1
    2PT: 36
    3PT: 33
    FT: 52
    Column 2: 1-4
    threes: 6
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 13
  - name: Robert Williams
    position: C
    games: 35
    starts: 20
    minutes: 23.5
    leeway: 3
    2PT: 45
    3PT: 11
    FT: 45
    Column 2: 1-5
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 5
    OR: 51
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 9
    blocks: 2
    help blocks: 10
    usage: 9
  - name: Luke Kornet
    position: C
    games: 69
    starts: 0
    minutes: 11.7
    leeway: 1
    2PT: 46
    3PT: 24
    FT: 55
    Column 2: 1-4
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 4
    OR: 42
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 7
    help fouls: 14
    blocks: 2
    help blocks: 15
    usage: 8
  - name: Payton Pritchard
    position: PG
    games: 48
    starts: 3
    minutes: 13.4
    leeway: 2
    2PT: 34
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 26
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 1
    usage: 19
  - name: Blake Griffin
    position: C
    games: 41
    starts: 16
    minutes: 13.9
    leeway: 1
    2PT: 36
    3PT: 26
    FT: 46
    Column 2: 1-4
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 6
    jump: 4
    OR: 34
    DR: 6
    strays: 12
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 23
    blocks: 0
    help blocks: 7
    usage: 12
  - name: Mike Muscala
    position: C
    games: 20
    starts: 4
    minutes: 16.2
    leeway: 1
    2PT: 41
    3PT: 31
    FT: 52
    Column 2: 1-4
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 3
    OR: 16
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 9
    usage: 14
  - name: Noah Vonleh
    position: C
    games: 23
    starts: 1
    minutes: 7.4
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 0
    ballhandling: 1
    giveaways: 8
    assists: 1
    jump: 4
    OR: 36
    DR: 6
    strays: 12
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 2
    help blocks: 14
    usage: 1
  - name: Justin Jackson
    position: SF
    games: 23
    starts: 0
    minutes: 4.7
    leeway: -1
    2PT: 31
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 0
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 3
    OR: 13
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 10
    help fouls: 6
    blocks: 3
    help blocks: 11
    usage: 8
  - name: JD Davison
    position: SG
    games: 12
    starts: 0
    minutes: 5.5
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 9
    jump: 2
    OR: 16
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 8
    help fouls: 11
    blocks: 1
    help blocks: 3
    usage: 12
  - name: Mfiondu Kabengele
    position: PF
    games: 4
    starts: 0
    minutes: 9
    leeway: -1
    2PT: 35
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 1
    jump: 3
    OR: 46
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 18
    help fouls: 4
    blocks: 0
    help blocks: 1
    usage: 4
  - name: Justin Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 11.5
    leeway: -2
    2PT: 26
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 8
    jump: 2
    OR: 25
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 15
