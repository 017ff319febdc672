format: 1
for: replay
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -4
home edge: 2.5
swing bonus: -2
stays: Kevin Knox (2 of 2), Gary Payton II (1 of 2), Cam Reddish (2 of 2), Josh Hart (1 of 2), Ryan Arcidiacono (2 of 2), Matisse Thybulle (2 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
walks: 12
players:
  - name: Jerami Grant
    position: PF
    games: 63
    starts: 63
    minutes: 35.7
    leeway: -1
    GO-TO: 2
    2PT: 36
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 2
    OR: 15
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 1
    help blocks: 9
    usage: 20
    long shots: 7.5
  - name: Anfernee Simons
    position: SG
    games: 62
    starts: 62
    minutes: 35
    leeway: -2
    GO-TO: 2
    2PT: 36
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 7
    jump: 1
    OR: 12
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 4
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 20
    long shots: 12.2
  - name: Damian Lillard
    position: PG
    games: 58
    starts: 58
    minutes: 36.3
    leeway: -2
    GO-TO: 1
    2PT: 34
    3PT: 31
    FT: 63
    Column 2: 1-4
    threes: 4
    extra threes: 2
    draws fouls: 4
    ballhandling: 4
    giveaways: 10
    assists: 13
    jump: 2
    OR: 15
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 2
    blocks: 0
    help blocks: 5
    usage: 47
    long shots: 14.7
  - name: Shaedon Sharpe
    position: SG
    games: 80
    starts: 15
    minutes: 22.2
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 52
    Column 2: 1-4
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 2
    OR: 23
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 25
    long shots: 7.4
  - name: Josh Hart
    position: SF
    games: 51
    starts: 51
    minutes: 33.4
    leeway: -2
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 6
    jump: 3
    OR: 31
    DR: 4
    strays: 10
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 11
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 10
    long shots: 3.1
  - name: Drew Eubanks
    position: C
    games: 78
    starts: 28
    minutes: 20.3
    leeway: 0
    GO-TO: none
    2PT: 44
    3PT: 26
    FT: 46
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 4
    OR: 35
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 13
    blocks: 2
    help blocks: 17
    usage: 11
    long shots: 0.5
  - name: Jusuf Nurkić
    position: C
    games: 52
    starts: 52
    minutes: 26.8
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 46
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 3
    giveaways: 8
    assists: 6
    jump: 5
    OR: 33
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 10
    help fouls: 20
    blocks: 1
    help blocks: 8
    usage: 39
    long shots: 4
  - name: Trendon Watford
    position: PF
    games: 62
    starts: 12
    minutes: 19.1
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 52
    Column 2: 1-4
    threes: 1
    extra threes: 3
    draws fouls: 3
    ballhandling: 3
    giveaways: 7
    assists: 6
    jump: 3
    OR: 21
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 11
    blocks: 0
    help blocks: 6
    usage: 21
    long shots: 2.5
  - name: Nassir Little
    position: SF
    games: 54
    starts: 4
    minutes: 18.1
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 2
    OR: 22
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 2
    help fouls: 7
    blocks: 1
    help blocks: 4
    usage: 23
    long shots: 7.4
  - name: Justise Winslow
    position: PF
    games: 29
    starts: 11
    minutes: 26.8
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 3
    OR: 25
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 11
    help fouls: 14
    blocks: 0
    help blocks: 7
    usage: 16
    long shots: 2.6
  - name: Jabari Walker
    position: SF
    games: 56
    starts: 0
    minutes: 11.1
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 36
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 14
    blocks: 1
    help blocks: 4
    usage: 24
    long shots: 4
  - name: Matisse Thybulle
    position: SG
    games: 22
    starts: 22
    minutes: 27.7
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 2
    OR: 22
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 1
    Column 6: 2
    help steals: 14
    help fouls: 6
    blocks: 1
    help blocks: 9
    usage: 9
    long shots: 6.2
  - name: Cam Reddish
    position: SF
    games: 20
    starts: 12
    minutes: 27.6
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 55
    Column 2: 1-4
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 12
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 29
    long shots: 7
  - name: Keon Johnson
    position: SG
    games: 40
    starts: 0
    minutes: 10.4
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 2
    giveaways: 12
    assists: 10
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 12
    help fouls: 10
    blocks: 0
    help blocks: 7
    usage: 40
    long shots: 8.4
  - name: Kevin Knox
    position: PF
    games: 21
    starts: 4
    minutes: 17.1
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 21
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 0
    usage: 39
    long shots: 8.3
  - name: Gary Payton II
    position: SG
    games: 15
    starts: 1
    minutes: 17
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 56
    Column 2: 1-4
    threes: 3
    extra threes: 2
    draws fouls: 0
    ballhandling: 3
    giveaways: 6
    assists: 4
    jump: 2
    OR: 23
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 11
    help fouls: 15
    blocks: 0
    help blocks: 1
    usage: 8
    long shots: 2.7
  - name: John Butler
    position: C
    games: 19
    starts: 1
    minutes: 11.6
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 3
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 2
    help blocks: 11
    usage: 14
    long shots: 6.2
  - name: Skylar Mays
    position: PG
    games: 6
    starts: 6
    minutes: 31.5
    leeway: -5
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 17
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 48
    long shots: 5.3
  - name: Ryan Arcidiacono
    position: PG
    games: 9
    starts: 4
    minutes: 16.2
    leeway: 1
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 53
    Column 2: 1-2
    threes: 4
    extra threes: 1
    draws fouls: 0
    ballhandling: 3
    giveaways: 5
    assists: 6
    jump: 2
    OR: 12
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 8
    help fouls: 15
    blocks: 0
    help blocks: 0
    usage: 4
    long shots: 4.9
  - name: Jeenathan Williams
    position: SG
    games: 5
    starts: 4
    minutes: 25.4
    leeway: -3
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 1
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 3
    jump: 2
    OR: 36
    DR: 1
    strays: 1
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 10
    blocks: 1
    help blocks: 3
    usage: 25
    long shots: 2.2
  - name: Shaquille Harrison
    position: SG
    games: 5
    starts: 0
    minutes: 24
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 14
    jump: 3
    OR: 13
    DR: 5
    strays: 13
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 19
    help fouls: 13
    blocks: 0
    help blocks: 9
    usage: 25
    long shots: 2.9
  - name: Greg Brown III
    position: PF
    games: 16
    starts: 0
    minutes: 5.8
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 42
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 1
    jump: 3
    OR: 14
    DR: 6
    strays: 21
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 23
    blocks: 2
    help blocks: 11
    usage: 27
    long shots: 2.4
  - name: Justin Minaya
    position: SF
    games: 4
    starts: 0
    minutes: 22.3
    leeway: -3
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 3
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 11
    blocks: 4
    help blocks: 13
    usage: 8
    long shots: 4.2
  - name: Chance Comanche
    position: C
    games: 1
    starts: 0
    minutes: 21
    leeway: -4
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 1
    jump: 2
    OR: 36
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 5
    help steals: 0
    help fouls: 1
    blocks: 2
    help blocks: 10
    usage: 20
    long shots: 0
