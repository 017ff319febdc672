format: 1
for: replay
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 4.3
home edge: 2.5
swing bonus: -2
stays: Jalen McDaniels (2 of 2), Dewayne Dedmon (2 of 2), Julian Champagnie (1 of 2), Matisse Thybulle (1 of 2), Saben Lee (1 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 13
players:
  - name: Tobias Harris
    position: SF
    games: 74
    starts: 74
    minutes: 32.9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 4
    jump: 3
    OR: 16
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 8
    usage: 25
    long shots: 6.3
  - name: Joel Embiid
    position: C
    games: 66
    starts: 66
    minutes: 34.6
    leeway: 3
    GO-TO: 1
    2PT: 41
    3PT: 25
    FT: 61
    Column 2: 1-4
    threes: 1
    extra threes: 2
    draws fouls: 4
    ballhandling: 4
    giveaways: 9
    assists: 8
    jump: 4
    OR: 25
    DR: 6
    strays: 23
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 4
    help fouls: 6
    blocks: 2
    help blocks: 11
    usage: 61
    long shots: 4.1
  - name: De'Anthony Melton
    position: SG
    games: 77
    starts: 58
    minutes: 27.9
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 2
    OR: 23
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 1
    Column 6: 2
    help steals: 12
    help fouls: 6
    blocks: 0
    help blocks: 10
    usage: 23
    long shots: 8.8
  - name: James Harden
    position: PG
    games: 58
    starts: 58
    minutes: 36.8
    leeway: 0
    GO-TO: 3
    2PT: 33
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 4
    ballhandling: 3
    giveaways: 10
    assists: 16
    jump: 2
    OR: 14
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 6
    help fouls: 2
    blocks: 0
    help blocks: 8
    usage: 24
    long shots: 9.2
  - name: Tyrese Maxey
    position: SG
    games: 60
    starts: 41
    minutes: 33.6
    leeway: -1
    GO-TO: 2
    2PT: 35
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 6
    jump: 1
    OR: 14
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 21
    long shots: 8.6
  - name: P.J. Tucker
    position: PF
    games: 75
    starts: 75
    minutes: 25.6
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 1
    jump: 2
    OR: 24
    DR: 3
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 1
    long shots: 3.4
  - name: Shake Milton
    position: SG
    games: 76
    starts: 11
    minutes: 20.6
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 8
    jump: 2
    OR: 21
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 24
    long shots: 4.4
  - name: Georges Niang
    position: PF
    games: 78
    starts: 1
    minutes: 19.4
    leeway: 2
    GO-TO: none
    2PT: 32
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 5
    extra threes: 5
    draws fouls: 0
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 13
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 9
    blocks: 0
    help blocks: 5
    usage: 23
    long shots: 11.8
  - name: Danuel House Jr.
    position: SF
    games: 56
    starts: 5
    minutes: 14.4
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 4
    extra threes: 2
    draws fouls: 3
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 6
    usage: 22
    long shots: 6.2
  - name: Paul Reed
    position: C
    games: 69
    starts: 2
    minutes: 10.9
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 5
    assists: 2
    jump: 5
    OR: 54
    DR: 6
    strays: 35
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 15
    help fouls: 24
    blocks: 3
    help blocks: 12
    usage: 23
    long shots: 0.4
  - name: Montrezl Harrell
    position: C
    games: 57
    starts: 7
    minutes: 11.9
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 23
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 4
    ballhandling: 5
    giveaways: 5
    assists: 2
    jump: 3
    OR: 43
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 14
    blocks: 1
    help blocks: 13
    usage: 24
    long shots: 0.4
  - name: Matisse Thybulle
    position: SF
    games: 49
    starts: 6
    minutes: 12.1
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 2
    jump: 2
    OR: 24
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 19
    help fouls: 12
    blocks: 1
    help blocks: 10
    usage: 6
    long shots: 4.7
  - name: Jalen McDaniels
    position: SF
    games: 24
    starts: 3
    minutes: 17.5
    leeway: 2
    GO-TO: none
    2PT: 35
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 3
    OR: 24
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 9
    help fouls: 18
    blocks: 0
    help blocks: 7
    usage: 24
    long shots: 3.1
  - name: Furkan Korkmaz
    position: SG
    games: 37
    starts: 0
    minutes: 9.5
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 4
    assists: 3
    jump: 2
    OR: 15
    DR: 2
    strays: 7
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 25
    long shots: 5.5
  - name: Jaden Springer
    position: SG
    games: 16
    starts: 2
    minutes: 5.6
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 3
    OR: 33
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 1
    Column 6: 1
    help steals: 18
    help fouls: 21
    blocks: 2
    help blocks: 10
    usage: 40
    long shots: 1.8
  - name: Dewayne Dedmon
    position: C
    games: 8
    starts: 1
    minutes: 9.5
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 9
    jump: 4
    OR: 26
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 5
    help blocks: 17
    usage: 24
    long shots: 0.8
  - name: Mac McClung
    position: SG
    games: 2
    starts: 0
    minutes: 20.5
    leeway: -4
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 13
    jump: 3
    OR: 44
    DR: 5
    strays: 14
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 0
    help fouls: 4
    blocks: 0
    help blocks: 1
    usage: 55
    long shots: 5.9
  - name: Louis King
    position: PF
    games: 1
    starts: 0
    minutes: 29
    leeway: -5
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 4
    jump: 2
    OR: 34
    DR: 2
    strays: 1
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 5
    help fouls: 19
    blocks: 0
    help blocks: 2
    usage: 96
    long shots: 5
  - name: Saben Lee
    position: PG
    games: 2
    starts: 0
    minutes: 5
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 5
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 9
    jump: 2
    OR: 16
    DR: 1
    strays: 2
    Column 1: 4
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 11
    blocks: 0
    help blocks: 3
    usage: 29
    long shots: 0.8
  - name: Julian Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 3.5
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 14
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 1
    Column 6: 4
    help steals: 24
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 3
    long shots: 0.9
  - name: Michael Foster Jr.
    position: PF
    games: 1
    starts: 0
    minutes: 1
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 6
    assists: 4
    jump: 2
    OR: 21
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 24
    long shots: 0
