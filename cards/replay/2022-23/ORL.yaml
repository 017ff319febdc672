format: 1
for: replay
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -2.6
home edge: 2.5
swing bonus: -2
stays: R.J. Hampton (1 of 2), Goga Bitadze (2 of 2), Mo Bamba (1 of 2), Terrence Ross (1 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
players:
  - name: Franz Wagner
    position: SF
    games: 80
    starts: 80
    minutes: 32.6
    leeway: -1
    GO-TO: 3
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 6.5
  - name: Paolo Banchero
    position: PF
    games: 72
    starts: 72
    minutes: 33.8
    leeway: 0
    GO-TO: 2
    2PT: 33
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 6
    jump: 3
    OR: 16
    DR: 4
    strays: 8
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 9
    usage: 26
    long shots: 5.5
  - name: Markelle Fultz
    position: PG
    games: 60
    starts: 60
    minutes: 29.6
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 11
    jump: 2
    OR: 24
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 26
    long shots: 2.3
  - name: Wendell Carter Jr.
    position: C
    games: 57
    starts: 54
    minutes: 29.6
    leeway: 1
    GO-TO: 3
    2PT: 42
    3PT: 31
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 7
    assists: 4
    jump: 4
    OR: 32
    DR: 6
    strays: 13
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 9
    blocks: 1
    help blocks: 3
    usage: 21
    long shots: 6.2
  - name: Cole Anthony
    position: PG
    games: 60
    starts: 4
    minutes: 25.9
    leeway: -2
    GO-TO: 3
    2PT: 35
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 9
    jump: 3
    OR: 21
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 12
    usage: 25
    long shots: 6.2
  - name: Bol Bol
    position: PF
    games: 70
    starts: 33
    minutes: 21.5
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 2
    jump: 4
    OR: 23
    DR: 6
    strays: 11
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 5
    blocks: 2
    help blocks: 10
    usage: 26
    long shots: 3.5
  - name: Jalen Suggs
    position: SG
    games: 53
    starts: 19
    minutes: 23.5
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 7
    jump: 2
    OR: 25
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 12
    help fouls: 9
    blocks: 1
    help blocks: 4
    usage: 24
    long shots: 7.5
  - name: Gary Harris
    position: SG
    games: 48
    starts: 42
    minutes: 24.7
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 1
    OR: 15
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 8
    long shots: 8.5
  - name: Moritz Wagner
    position: C
    games: 57
    starts: 18
    minutes: 19.5
    leeway: 2
    GO-TO: 3
    2PT: 42
    3PT: 25
    FT: 56
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 3
    OR: 25
    DR: 4
    strays: 8
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 14
    blocks: 0
    help blocks: 6
    usage: 24
    long shots: 6.8
  - name: Terrence Ross
    position: SG
    games: 42
    starts: 9
    minutes: 22.5
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 0
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 26
    long shots: 7.7
  - name: Caleb Houstan
    position: SF
    games: 51
    starts: 4
    minutes: 15.9
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 2
    OR: 23
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 2
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 8
    long shots: 7.6
  - name: Mo Bamba
    position: C
    games: 40
    starts: 6
    minutes: 17
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 32
    FT: 51
    Column 2: 1-4
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 4
    OR: 31
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 2
    help blocks: 12
    usage: 23
    long shots: 7.1
  - name: Chuma Okeke
    position: SF
    games: 27
    starts: 8
    minutes: 19.2
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 3
    OR: 23
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 1
    help blocks: 4
    usage: 10
    long shots: 7.3
  - name: Kevon Harris
    position: SG
    games: 34
    starts: 0
    minutes: 13.4
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 4
    assists: 1
    jump: 2
    OR: 32
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 13
    blocks: 0
    help blocks: 7
    usage: 20
    long shots: 4.1
  - name: Admiral Schofield
    position: PF
    games: 37
    starts: 0
    minutes: 12.2
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 25
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 17
    blocks: 0
    help blocks: 6
    usage: 19
    long shots: 7.1
  - name: R.J. Hampton
    position: SG
    games: 26
    starts: 0
    minutes: 13.9
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 6
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 11
    help fouls: 4
    blocks: 0
    help blocks: 7
    usage: 24
    long shots: 6.2
  - name: Goga Bitadze
    position: C
    games: 17
    starts: 1
    minutes: 15
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 24
    FT: 51
    Column 2: 1-4
    threes: 1
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 5
    jump: 5
    OR: 51
    DR: 6
    strays: 26
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 3
    help blocks: 10
    usage: 23
    long shots: 1.9
  - name: Jonathan Isaac
    position: PF
    games: 11
    starts: 0
    minutes: 11.3
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 4
    OR: 42
    DR: 6
    strays: 17
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 22
    help fouls: 5
    blocks: 1
    help blocks: 11
    usage: 37
    long shots: 4.2
  - name: Michael Carter-Williams
    position: PG
    games: 4
    starts: 0
    minutes: 11
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 3
    ballhandling: 1
    giveaways: 12
    assists: 9
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 12
    blocks: 0
    help blocks: 9
    usage: 27
    long shots: 1.6
  - name: Jay Scrubb
    position: SG
    games: 2
    starts: 0
    minutes: 15
    leeway: -3
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 1
    giveaways: 18
    assists: 2
    jump: 3
    OR: 13
    DR: 6
    strays: 16
    Column 1: 3
    Column 4: 1
    Column 6: 4
    help steals: 20
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 29
    long shots: 1.2
