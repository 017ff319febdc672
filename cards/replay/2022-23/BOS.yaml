format: 1
for: replay
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 6.5
home edge: 2.5
swing bonus: -2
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
    giveaways: 5
    assists: 8
    jump: 3
    OR: 16
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 9
    usage: 41
    long shots: 11.8
  - name: Jaylen Brown
    position: SF
    games: 67
    starts: 67
    minutes: 35.9
    leeway: 3
    GO-TO: 1
    2PT: 35
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 6
    jump: 3
    OR: 21
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 41
    long shots: 9.5
  - name: Derrick White
    position: SG
    games: 82
    starts: 70
    minutes: 28.3
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 6
    assists: 7
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 7
    blocks: 1
    help blocks: 8
    usage: 19
    long shots: 7.9
  - name: Grant Williams
    position: PF
    games: 79
    starts: 23
    minutes: 25.9
    leeway: 2
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 3
    OR: 23
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 3
    help fouls: 9
    blocks: 0
    help blocks: 7
    usage: 11
    long shots: 6.7
  - name: Marcus Smart
    position: PG
    games: 61
    starts: 61
    minutes: 32.1
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 9
    jump: 2
    OR: 16
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 12
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 19
    long shots: 8.2
  - name: Al Horford
    position: C
    games: 63
    starts: 63
    minutes: 30.5
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 33
    FT: 52
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 5
    jump: 3
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 4
    help fouls: 7
    blocks: 1
    help blocks: 7
    usage: 12
    long shots: 7.9
  - name: Malcolm Brogdon
    position: PG
    games: 67
    starts: 0
    minutes: 26
    leeway: 1
    GO-TO: 3
    2PT: 35
    3PT: 34
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 8
    jump: 2
    OR: 15
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 5
    usage: 18
    long shots: 8
  - name: Sam Hauser
    position: SF
    games: 80
    starts: 8
    minutes: 16.1
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 33
    FT: 52
    Column 2: 1-4
    threes: 6
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 16
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 8
    usage: 13
    long shots: 12
  - name: Robert Williams
    position: C
    games: 35
    starts: 20
    minutes: 23.5
    leeway: 3
    GO-TO: none
    2PT: 46
    3PT: 11
    FT: 45
    Column 2: 1-5
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 5
    OR: 51
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 8
    blocks: 2
    help blocks: 16
    usage: 11
    long shots: 0.1
  - name: Luke Kornet
    position: C
    games: 69
    starts: 0
    minutes: 11.7
    leeway: 1
    GO-TO: none
    2PT: 46
    3PT: 24
    FT: 55
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 4
    OR: 45
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 12
    blocks: 2
    help blocks: 12
    usage: 8
    long shots: 0.7
  - name: Payton Pritchard
    position: PG
    games: 48
    starts: 3
    minutes: 13.4
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 7
    assists: 5
    jump: 2
    OR: 25
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 19
    long shots: 10.7
  - name: Blake Griffin
    position: C
    games: 41
    starts: 16
    minutes: 13.9
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 31
    FT: 46
    Column 2: 1-4
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 5
    jump: 4
    OR: 32
    DR: 6
    strays: 12
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 0
    help blocks: 10
    usage: 11
    long shots: 5.1
  - name: Mike Muscala
    position: C
    games: 20
    starts: 4
    minutes: 16.2
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 52
    Column 2: 1-4
    threes: 5
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 3
    OR: 24
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 3
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 15
    long shots: 8.4
  - name: Noah Vonleh
    position: C
    games: 23
    starts: 1
    minutes: 7.4
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 1
    jump: 4
    OR: 41
    DR: 6
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 2
    help blocks: 15
    usage: 3
    long shots: 0.9
  - name: Justin Jackson
    position: SF
    games: 23
    starts: 0
    minutes: 4.7
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 3
    OR: 15
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 2
    help blocks: 13
    usage: 7
    long shots: 6.2
  - name: JD Davison
    position: SG
    games: 12
    starts: 0
    minutes: 5.5
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 2
    giveaways: 9
    assists: 10
    jump: 2
    OR: 22
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 8
    blocks: 1
    help blocks: 5
    usage: 15
    long shots: 2.9
  - name: Mfiondu Kabengele
    position: PF
    games: 4
    starts: 0
    minutes: 9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 1
    jump: 3
    OR: 46
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 2
    Column 6: 2
    help steals: 13
    help fouls: 8
    blocks: 0
    help blocks: 1
    usage: 9
    long shots: 1.7
  - name: Justin Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 11.5
    leeway: -2
    GO-TO: none
    2PT: 26
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 8
    jump: 2
    OR: 43
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 1
    blocks: 0
    help blocks: 1
    usage: 10
    long shots: 3.4
