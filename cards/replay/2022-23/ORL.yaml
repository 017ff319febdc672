format: 1
for: replay
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -2.6
home edge: 2.3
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
    leeway: -2
    GO-TO: 3
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 6
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 25
  - name: Paolo Banchero
    position: PF
    games: 72
    starts: 72
    minutes: 33.8
    leeway: -1
    GO-TO: 2
    2PT: 33
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 4
    ballhandling: 3
    giveaways: 7
    assists: 6
    jump: 3
    OR: 22
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 9
    usage: 24
  - name: Markelle Fultz
    position: PG
    games: 60
    starts: 60
    minutes: 29.6
    leeway: -2
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 11
    assists: 11
    jump: 2
    OR: 23
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 10
    help fouls: 6
    blocks: 0
    help blocks: 9
    usage: 26
  - name: Wendell Carter Jr.
    position: C
    games: 57
    starts: 54
    minutes: 29.6
    leeway: 0
    GO-TO: 3
    2PT: 42
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 4
    jump: 4
    OR: 31
    DR: 6
    strays: 22
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 9
    usage: 24
  - name: Cole Anthony
    position: PG
    games: 60
    starts: 4
    minutes: 25.9
    leeway: -2
    GO-TO: 3
    2PT: 34
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 9
    jump: 3
    OR: 21
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 10
    blocks: 0
    help blocks: 10
    usage: 24
  - name: Bol Bol
    position: PF
    games: 70
    starts: 33
    minutes: 21.5
    leeway: 0
    2PT: 43
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 10
    assists: 3
    jump: 4
    OR: 24
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 3
    help fouls: 4
    blocks: 2
    help blocks: 17
    usage: 26
  - name: Jalen Suggs
    position: SG
    games: 53
    starts: 19
    minutes: 23.5
    leeway: -1
    2PT: 34
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 7
    jump: 2
    OR: 26
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 13
    help fouls: 8
    blocks: 0
    help blocks: 11
    usage: 27
  - name: Gary Harris
    position: SG
    games: 48
    starts: 42
    minutes: 24.7
    leeway: -1
    2PT: 33
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 1
    assists: 3
    jump: 1
    OR: 14
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 10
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
    extra threes: 4
    draws fouls: 4
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 3
    OR: 25
    DR: 4
    strays: 8
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 13
    blocks: 0
    help blocks: 6
    usage: 22
  - name: Terrence Ross
    position: SG
    games: 42
    starts: 9
    minutes: 22.5
    leeway: 1
    2PT: 33
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 0
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 2
    OR: 13
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 21
  - name: Caleb Houstan
    position: SF
    games: 51
    starts: 4
    minutes: 15.9
    leeway: 0
    2PT: 32
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 0
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 24
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 8
  - name: Mo Bamba
    position: C
    games: 40
    starts: 6
    minutes: 17
    leeway: 2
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
    OR: 26
    DR: 6
    strays: 21
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 2
    help blocks: 15
    usage: 24
  - name: Chuma Okeke
    position: SF
    games: 27
    starts: 8
    minutes: 19.2
    leeway: 0
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 3
    OR: 24
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 10
    usage: 9
  - name: Kevon Harris
    position: SG
    games: 34
    starts: 0
    minutes: 13.4
    leeway: 0
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 2
    OR: 33
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 13
    blocks: 0
    help blocks: 5
    usage: 14
  - name: Admiral Schofield
    position: PF
    games: 37
    starts: 0
    minutes: 12.2
    leeway: 0
    2PT: 35
    3PT: 25
    FT: 61
    Column 2: 1-4
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 2
    OR: 26
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 18
    blocks: 0
    help blocks: 5
    usage: 19
  - name: R.J. Hampton
    position: SG
    games: 26
    starts: 0
    minutes: 13.9
    leeway: 1
    2PT: 36
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 2
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 24
  - name: Goga Bitadze
    position: C
    games: 17
    starts: 1
    minutes: 15
    leeway: 0
    2PT: 42
    3PT: 24
    FT: 51
    Column 2: 1-4
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 5
    OR: 56
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 3
    help blocks: 14
    usage: 24
  - name: Jonathan Isaac
    position: PF
    games: 11
    starts: 0
    minutes: 11.3
    leeway: 0
    2PT: 32
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 4
    OR: 44
    DR: 6
    strays: 33
    Column 1: 3
    Column 4: 1
    Column 6: 4
    help steals: 21
    help fouls: 4
    blocks: 1
    help blocks: 11
    usage: 32
  - name: Michael Carter-Williams
    position: PG
    games: 4
    starts: 0
    minutes: 11
    leeway: -2
    2PT: 34
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 5
    ballhandling: 1
    giveaways: 14
    assists: 12
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 13
    help fouls: 9
    blocks: 1
    help blocks: 5
    usage: 23
  - name: Jay Scrubb
    position: SG
    games: 2
    starts: 0
    minutes: 15
    leeway: -2
    2PT: 36
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 2
    giveaways: 13
    assists: 2
    jump: 3
    OR: 13
    DR: 5
    strays: 13
    Column 1: 4
    Column 4: 2
    Column 6: 3
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 30
