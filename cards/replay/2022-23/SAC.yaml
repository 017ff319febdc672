format: 1
for: replay
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.6
home edge: 2.5
swing bonus: -2
stays: Kessler Edwards (2 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Domantas Sabonis
    position: C
    games: 79
    starts: 79
    minutes: 34.6
    leeway: 2
    GO-TO: 3
    2PT: 43
    3PT: 31
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 4
    draws fouls: 4
    ballhandling: 3
    giveaways: 10
    assists: 10
    jump: 5
    OR: 34
    DR: 6
    strays: 33
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 9
    blocks: 0
    help blocks: 6
    usage: 22
    long shots: 1.4
  - name: Harrison Barnes
    position: PF
    games: 82
    starts: 82
    minutes: 32.5
    leeway: -2
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 4
    ballhandling: 5
    giveaways: 4
    assists: 2
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 5
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 22
    long shots: 6.3
  - name: De'Aaron Fox
    position: PG
    games: 73
    starts: 73
    minutes: 33.4
    leeway: -1
    GO-TO: 1
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 11
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 23
    long shots: 7.1
  - name: Keegan Murray
    position: SF
    games: 80
    starts: 78
    minutes: 29.8
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 22
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 9
    usage: 21
    long shots: 9.9
  - name: Kevin Huerter
    position: SG
    games: 75
    starts: 75
    minutes: 29.4
    leeway: -1
    GO-TO: 3
    2PT: 35
    3PT: 33
    FT: 52
    Column 2: 1-4
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 5
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 5
    usage: 21
    long shots: 10.9
  - name: Malik Monk
    position: SG
    games: 77
    starts: 0
    minutes: 22.3
    leeway: 1
    GO-TO: 2
    2PT: 41
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 3
    ballhandling: 3
    giveaways: 10
    assists: 9
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 21
    long shots: 10.8
  - name: Davion Mitchell
    position: PG
    games: 80
    starts: 9
    minutes: 18.1
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 3
    extra threes: 4
    draws fouls: 0
    ballhandling: 4
    giveaways: 5
    assists: 6
    jump: 1
    OR: 13
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 20
    long shots: 6.3
  - name: Trey Lyles
    position: PF
    games: 74
    starts: 0
    minutes: 16.9
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-4
    threes: 4
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 3
    jump: 3
    OR: 24
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 8
    blocks: 1
    help blocks: 4
    usage: 22
    long shots: 8.9
  - name: Terence Davis
    position: SG
    games: 64
    starts: 5
    minutes: 13.1
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 4
    jump: 2
    OR: 16
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 11
    help fouls: 12
    blocks: 0
    help blocks: 6
    usage: 25
    long shots: 13.1
  - name: Chimezie Metu
    position: PF
    games: 66
    starts: 0
    minutes: 10.4
    leeway: 0
    GO-TO: none
    2PT: 43
    3PT: 23
    FT: 53
    Column 2: 1-4
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 4
    OR: 35
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 14
    blocks: 1
    help blocks: 7
    usage: 22
    long shots: 2.5
  - name: Richaun Holmes
    position: C
    games: 42
    starts: 1
    minutes: 8.3
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 1
    jump: 3
    OR: 32
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 1
    help blocks: 9
    usage: 20
    long shots: 1
  - name: Kessler Edwards
    position: SF
    games: 22
    starts: 3
    minutes: 13.9
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 6
    assists: 3
    jump: 2
    OR: 31
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 12
    blocks: 0
    help blocks: 7
    usage: 10
    long shots: 5.8
  - name: KZ Okpala
    position: PF
    games: 35
    starts: 3
    minutes: 7.1
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 1
    help blocks: 9
    usage: 3
    long shots: 3.4
  - name: Matthew Dellavedova
    position: PG
    games: 32
    starts: 0
    minutes: 6.7
    leeway: 0
    GO-TO: none
    2PT: 25
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 0
    ballhandling: 2
    giveaways: 7
    assists: 9
    jump: 1
    OR: 12
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 0
    usage: 8
    long shots: 5
  - name: Alex Len
    position: C
    games: 26
    starts: 2
    minutes: 6.2
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 4
    ballhandling: 1
    giveaways: 24
    assists: 4
    jump: 5
    OR: 53
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 3
    help blocks: 11
    usage: 12
    long shots: 0.5
  - name: PJ Dozier
    position: SF
    games: 16
    starts: 0
    minutes: 4.9
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 22
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 2
    giveaways: 13
    assists: 7
    jump: 3
    OR: 14
    DR: 6
    strays: 14
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 22
    help fouls: 10
    blocks: 1
    help blocks: 13
    usage: 14
    long shots: 6
  - name: Keon Ellis
    position: SG
    games: 16
    starts: 0
    minutes: 4.4
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 2
    OR: 25
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 18
    help fouls: 21
    blocks: 0
    help blocks: 8
    usage: 13
    long shots: 4.8
  - name: Neemias Queta
    position: C
    games: 5
    starts: 0
    minutes: 5.8
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 2
    jump: 3
    OR: 52
    DR: 6
    strays: 21
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 6
    help blocks: 18
    usage: 21
    long shots: 0
  - name: Chima Moneke
    position: SF
    games: 2
    starts: 0
    minutes: 4
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 6
    jump: 3
    OR: 46
    DR: 1
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 0
    help blocks: 5
    usage: 21
    long shots: 0
  - name: Deonte Burton
    position: PF
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 2
    OR: 14
    DR: 2
    strays: 1
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 1
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 4
    long shots: 0.9
