format: 1
for: replay
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -1.2
home edge: 2.3
stays: Kendrick Nunn (2 of 2), Rui Hachimura (1 of 2), Jamaree Bouyea (2 of 2), Will Barton (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 12
players:
  - name: Kyle Kuzma
    position: PF
    games: 64
    starts: 64
    minutes: 35
    leeway: -1
    GO-TO: 2
    2PT: 36
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 10
    assists: 6
    jump: 3
    OR: 15
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 27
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
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 4
    OR: 23
    DR: 6
    strays: 15
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 7
    help fouls: 10
    blocks: 2
    help blocks: 7
    usage: 29
  - name: Corey Kispert
    position: SF
    games: 74
    starts: 45
    minutes: 28.3
    leeway: -3
    2PT: 36
    3PT: 33
    FT: 56
    Column 2: 1-4
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 1
    assists: 2
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 5
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 17
  - name: Deni Avdija
    position: SF
    games: 76
    starts: 40
    minutes: 26.6
    leeway: -2
    2PT: 36
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 5
    jump: 3
    OR: 21
    DR: 5
    strays: 11
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 9
    blocks: 0
    help blocks: 7
    usage: 20
  - name: Monte Morris
    position: PG
    games: 62
    starts: 61
    minutes: 27.3
    leeway: -2
    2PT: 36
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 9
    jump: 2
    OR: 14
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 5
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 18
  - name: Bradley Beal
    position: SG
    games: 50
    starts: 50
    minutes: 33.5
    leeway: -2
    GO-TO: 1
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 9
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 11
    usage: 32
  - name: Daniel Gafford
    position: C
    games: 78
    starts: 47
    minutes: 20.6
    leeway: 1
    2PT: 52
    3PT: 11
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 7
    assists: 2
    jump: 4
    OR: 41
    DR: 6
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 8
    help fouls: 15
    blocks: 2
    help blocks: 11
    usage: 18
  - name: Delon Wright
    position: PG
    games: 50
    starts: 14
    minutes: 24.4
    leeway: 0
    2PT: 33
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 8
    jump: 2
    OR: 25
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 1
    Column 6: 4
    help steals: 18
    help fouls: 4
    blocks: 0
    help blocks: 7
    usage: 15
  - name: Jordan Goodwin
    position: PG
    games: 62
    starts: 7
    minutes: 17.8
    leeway: 0
    2PT: 35
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 9
    jump: 3
    OR: 31
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 12
    help fouls: 9
    blocks: 0
    help blocks: 12
    usage: 21
  - name: Will Barton
    position: SG
    games: 40
    starts: 0
    minutes: 19.6
    leeway: 1
    2PT: 25
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 7
    jump: 2
    OR: 13
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 3
    help fouls: 4
    blocks: 0
    help blocks: 7
    usage: 27
  - name: Rui Hachimura
    position: PF
    games: 30
    starts: 0
    minutes: 24.3
    leeway: 1
    GO-TO: 3
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 3
    jump: 3
    OR: 15
    DR: 4
    strays: 5
    Column 1: 4
    Column 4: 5
    Column 6: 4
    help steals: 3
    help fouls: 6
    blocks: 0
    help blocks: 9
    usage: 23
  - name: Anthony Gill
    position: PF
    games: 59
    starts: 8
    minutes: 10.6
    leeway: 0
    2PT: 42
    3PT: 22
    FT: 52
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 4
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 26
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 15
    blocks: 1
    help blocks: 4
    usage: 10
  - name: Taj Gibson
    position: C
    games: 49
    starts: 2
    minutes: 9.8
    leeway: 0
    2PT: 41
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 3
    ballhandling: 3
    giveaways: 3
    assists: 4
    jump: 3
    OR: 32
    DR: 4
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 1
    help blocks: 4
    usage: 19
  - name: Kendrick Nunn
    position: SG
    games: 31
    starts: 0
    minutes: 14.1
    leeway: -1
    2PT: 34
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 0
    ballhandling: 4
    giveaways: 7
    assists: 8
    jump: 2
    OR: 22
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 40
  - name: Johnny Davis
    position: SG
    games: 28
    starts: 5
    minutes: 15.1
    leeway: 0
    2PT: 34
    3PT: 23
    FT: 43
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 8
    help fouls: 14
    blocks: 0
    help blocks: 9
    usage: 29
  - name: Quenton Jackson
    position: PG
    games: 9
    starts: 0
    minutes: 15
    leeway: -1
    2PT: 34
    3PT: 22
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 3
    ballhandling: 5
    giveaways: 2
    assists: 6
    jump: 2
    OR: 13
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 9
    blocks: 0
    help blocks: 4
    usage: 24
  - name: Xavier Cooks
    position: PF
    games: 10
    starts: 1
    minutes: 12.6
    leeway: -1
    2PT: 36
    3PT: 24
    FT: 43
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 8
    assists: 1
    jump: 4
    OR: 51
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 4
    help fouls: 10
    blocks: 1
    help blocks: 3
    usage: 16
  - name: Jay Huff
    position: C
    games: 7
    starts: 0
    minutes: 13.6
    leeway: 0
    2PT: 34
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 4
    ballhandling: 3
    giveaways: 6
    assists: 7
    jump: 3
    OR: 35
    DR: 5
    strays: 10
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 11
    help fouls: 24
    blocks: 2
    help blocks: 11
    usage: 27
  - name: Isaiah Todd
    position: PF
    games: 6
    starts: 1
    minutes: 10.2
    leeway: -1
    2PT: 26
    3PT: 23
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 3
    OR: 21
    DR: 4
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 12
    blocks: 0
    help blocks: 0
    usage: 8
  - name: Devon Dotson
    position: PG
    games: 6
    starts: 0
    minutes: 8.8
    leeway: -1
    2PT: 25
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 1
    giveaways: 7
    assists: 9
    jump: 3
    OR: 55
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 20
    help fouls: 24
    blocks: 0
    help blocks: 0
    usage: 1
  - name: Vernon Carey Jr.
    position: C
    games: 11
    starts: 0
    minutes: 2.5
    leeway: -1
    2PT: 32
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 13
    assists: 5
    jump: 3
    OR: 31
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 20
    help fouls: 24
    blocks: 4
    help blocks: 14
    usage: 16
  - name: Jamaree Bouyea
    position: PG
    games: 1
    starts: 0
    minutes: 6
    leeway: -1
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 5
    usage: 8
  - name: Jordan Schakel
    position: SF
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    2PT: 33
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 9
    jump: 2
    OR: 16
    DR: 1
    strays: 4
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 20
    help fouls: 13
    blocks: 0
    help blocks: 5
    usage: 25
