format: 1
for: replay
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -1.2
home edge: 2.5
swing bonus: -2
stays: Kendrick Nunn (2 of 2), Rui Hachimura (1 of 2), Jamaree Bouyea (2 of 2), Will Barton (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Kyle Kuzma
    position: PF
    games: 64
    starts: 64
    minutes: 35
    leeway: -1
    GO-TO: 2
    2PT: 41
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 6
    jump: 3
    OR: 15
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 30
    long shots: 10.1
  - name: Kristaps Porziņģis
    position: C
    games: 65
    starts: 65
    minutes: 32.6
    leeway: 0
    GO-TO: 1
    2PT: 35
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 5
    giveaways: 7
    assists: 4
    jump: 4
    OR: 24
    DR: 6
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 8
    blocks: 2
    help blocks: 7
    usage: 28
    long shots: 7.9
  - name: Corey Kispert
    position: SF
    games: 74
    starts: 45
    minutes: 28.3
    leeway: -2
    GO-TO: none
    2PT: 42
    3PT: 33
    FT: 56
    Column 2: 1-4
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 2
    OR: 13
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 5
    help steals: 3
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 14
    long shots: 8.6
  - name: Deni Avdija
    position: SF
    games: 76
    starts: 40
    minutes: 26.6
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 3
    OR: 22
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 5
    usage: 22
    long shots: 5.4
  - name: Monte Morris
    position: PG
    games: 62
    starts: 61
    minutes: 27.3
    leeway: -2
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 10
    jump: 2
    OR: 15
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 5
    usage: 20
    long shots: 5.6
  - name: Bradley Beal
    position: SG
    games: 50
    starts: 50
    minutes: 33.5
    leeway: -1
    GO-TO: 1
    2PT: 42
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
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
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 10
    usage: 30
    long shots: 6.1
  - name: Daniel Gafford
    position: C
    games: 78
    starts: 47
    minutes: 20.6
    leeway: 1
    GO-TO: none
    2PT: 52
    3PT: 11
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 4
    OR: 41
    DR: 5
    strays: 10
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 15
    blocks: 2
    help blocks: 15
    usage: 18
    long shots: 0
  - name: Delon Wright
    position: PG
    games: 50
    starts: 14
    minutes: 24.4
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 7
    jump: 2
    OR: 26
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 4
    help steals: 17
    help fouls: 3
    blocks: 0
    help blocks: 8
    usage: 13
    long shots: 4.5
  - name: Jordan Goodwin
    position: PG
    games: 62
    starts: 7
    minutes: 17.8
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 9
    jump: 3
    OR: 31
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 11
    help fouls: 7
    blocks: 1
    help blocks: 4
    usage: 22
    long shots: 4.9
  - name: Will Barton
    position: SG
    games: 40
    starts: 0
    minutes: 19.6
    leeway: 1
    GO-TO: none
    2PT: 26
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 7
    jump: 2
    OR: 13
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 6
    usage: 29
    long shots: 8
  - name: Rui Hachimura
    position: PF
    games: 30
    starts: 0
    minutes: 24.3
    leeway: 2
    GO-TO: 3
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 3
    OR: 16
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 5
    Column 6: 4
    help steals: 3
    help fouls: 3
    blocks: 1
    help blocks: 6
    usage: 22
    long shots: 5.5
  - name: Anthony Gill
    position: PF
    games: 59
    starts: 8
    minutes: 10.6
    leeway: 0
    GO-TO: none
    2PT: 43
    3PT: 22
    FT: 52
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 5
    ballhandling: 4
    giveaways: 2
    assists: 3
    jump: 2
    OR: 31
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 17
    blocks: 1
    help blocks: 5
    usage: 11
    long shots: 2.1
  - name: Taj Gibson
    position: C
    games: 49
    starts: 2
    minutes: 9.8
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 3
    OR: 33
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 6
    usage: 17
    long shots: 2.2
  - name: Kendrick Nunn
    position: SG
    games: 31
    starts: 0
    minutes: 14.1
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 9
    assists: 7
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 39
    long shots: 9.6
  - name: Johnny Davis
    position: SG
    games: 28
    starts: 5
    minutes: 15.1
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 23
    FT: 43
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 4
    jump: 2
    OR: 15
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 12
    blocks: 1
    help blocks: 5
    usage: 30
    long shots: 7.1
  - name: Quenton Jackson
    position: PG
    games: 9
    starts: 0
    minutes: 15
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 22
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 1
    draws fouls: 4
    ballhandling: 5
    giveaways: 2
    assists: 4
    jump: 2
    OR: 13
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 22
    long shots: 3.1
  - name: Xavier Cooks
    position: PF
    games: 10
    starts: 1
    minutes: 12.6
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 43
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 1
    giveaways: 8
    assists: 2
    jump: 4
    OR: 44
    DR: 6
    strays: 10
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 14
    help fouls: 11
    blocks: 1
    help blocks: 3
    usage: 18
    long shots: 0.3
  - name: Jay Huff
    position: C
    games: 7
    starts: 0
    minutes: 13.6
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 3
    OR: 24
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 12
    help fouls: 19
    blocks: 2
    help blocks: 18
    usage: 27
    long shots: 4
  - name: Isaiah Todd
    position: PF
    games: 6
    starts: 1
    minutes: 10.2
    leeway: -2
    GO-TO: none
    2PT: 26
    3PT: 23
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 3
    assists: 3
    jump: 3
    OR: 22
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 7
    blocks: 0
    help blocks: 0
    usage: 8
    long shots: 4.4
  - name: Devon Dotson
    position: PG
    games: 6
    starts: 0
    minutes: 8.8
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 1
    giveaways: 11
    assists: 7
    jump: 3
    OR: 56
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 19
    help fouls: 22
    blocks: 0
    help blocks: 0
    usage: 1
    long shots: 1.9
  - name: Vernon Carey Jr.
    position: C
    games: 11
    starts: 0
    minutes: 2.5
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 0
    ballhandling: 1
    giveaways: 8
    assists: 6
    jump: 3
    OR: 36
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 16
    help fouls: 24
    blocks: 4
    help blocks: 23
    usage: 8
    long shots: 0
  - name: Jamaree Bouyea
    position: PG
    games: 1
    starts: 0
    minutes: 6
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 15
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 4
    long shots: 0.9
  - name: Jordan Schakel
    position: SF
    games: 2
    starts: 0
    minutes: 3
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 7
    jump: 2
    OR: 14
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 15
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 23
    long shots: 0.9
