format: 1
for: replay
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -7.9
home edge: 2.5
swing bonus: -2
stays: Bruno Fernando (1 of 2), Frank Kaminsky (2 of 2), Garrison Mathews (1 of 2), Eric Gordon (1 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
runs: 11
players:
  - name: Jalen Green
    position: SG
    games: 76
    starts: 76
    minutes: 34.2
    leeway: -2
    GO-TO: 2
    2PT: 33
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 9
    assists: 6
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 4
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 22
    long shots: 10
  - name: Jabari Smith Jr.
    position: PF
    games: 79
    starts: 79
    minutes: 31
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 3
    OR: 24
    DR: 5
    strays: 7
    Column 1: 4
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 8
    blocks: 1
    help blocks: 10
    usage: 24
    long shots: 7.5
  - name: KJ Martin
    position: SF
    games: 82
    starts: 49
    minutes: 28
    leeway: -1
    GO-TO: none
    2PT: 45
    3PT: 25
    FT: 51
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 3
    OR: 25
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 21
    long shots: 4.4
  - name: Alperen Sengun
    position: C
    games: 75
    starts: 72
    minutes: 28.9
    leeway: 0
    GO-TO: 3
    2PT: 36
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 7
    jump: 4
    OR: 41
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 10
    blocks: 1
    help blocks: 6
    usage: 24
    long shots: 1.2
  - name: Kevin Porter Jr.
    position: PG
    games: 59
    starts: 59
    minutes: 34.3
    leeway: -1
    GO-TO: 3
    2PT: 34
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 8
    assists: 9
    jump: 2
    OR: 23
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 25
    long shots: 8.9
  - name: Tari Eason
    position: PF
    games: 82
    starts: 5
    minutes: 21.5
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 4
    OR: 41
    DR: 4
    strays: 9
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 11
    help fouls: 10
    blocks: 1
    help blocks: 7
    usage: 25
    long shots: 4.5
  - name: Eric Gordon
    position: SG
    games: 47
    starts: 47
    minutes: 30.2
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 1
    OR: 12
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 5
    help steals: 4
    help fouls: 1
    blocks: 0
    help blocks: 6
    usage: 24
    long shots: 8
  - name: Usman Garuba
    position: C
    games: 75
    starts: 1
    minutes: 12.9
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 45
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 2
    giveaways: 6
    assists: 3
    jump: 4
    OR: 42
    DR: 6
    strays: 9
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 1
    help blocks: 7
    usage: 5
    long shots: 2.8
  - name: Daishen Nix
    position: PG
    games: 57
    starts: 7
    minutes: 16
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 1
    giveaways: 9
    assists: 7
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 10
    long shots: 7
  - name: Josh Christopher
    position: SG
    games: 64
    starts: 2
    minutes: 12.3
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 23
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 2
    OR: 21
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 4
    blocks: 1
    help blocks: 5
    usage: 25
    long shots: 5.1
  - name: Jae'Sean Tate
    position: SF
    games: 31
    starts: 7
    minutes: 21.8
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 7
    jump: 3
    OR: 26
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 19
    blocks: 0
    help blocks: 5
    usage: 22
    long shots: 3
  - name: Garrison Mathews
    position: SG
    games: 45
    starts: 0
    minutes: 13.4
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 19
    long shots: 11.4
  - name: TyTy Washington Jr.
    position: PG
    games: 31
    starts: 2
    minutes: 14
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 23
    FT: 45
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 0
    ballhandling: 4
    giveaways: 1
    assists: 5
    jump: 2
    OR: 12
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 21
    long shots: 8
  - name: Bruno Fernando
    position: C
    games: 31
    starts: 4
    minutes: 11.7
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 5
    OR: 36
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 4
    help blocks: 16
    usage: 20
    long shots: 0.1
  - name: Boban Marjanović
    position: C
    games: 31
    starts: 0
    minutes: 5.5
    leeway: -1
    GO-TO: none
    2PT: 43
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 3
    jump: 4
    OR: 45
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 9
    help fouls: 4
    blocks: 0
    help blocks: 11
    usage: 24
    long shots: 0.2
  - name: Frank Kaminsky
    position: C
    games: 10
    starts: 0
    minutes: 5.9
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 24
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 8
    jump: 3
    OR: 33
    DR: 6
    strays: 13
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 2
    blocks: 2
    help blocks: 12
    usage: 17
    long shots: 4.5
  - name: Trevor Hudgins
    position: PG
    games: 5
    starts: 0
    minutes: 5.6
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 8
    jump: 2
    OR: 13
    DR: 1
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 4
    help steals: 0
    help fouls: 2
    blocks: 0
    help blocks: 1
    usage: 26
    long shots: 5.1
  - name: Darius Days
    position: SF
    games: 4
    starts: 0
    minutes: 6.3
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 3
    OR: 21
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 10
    usage: 60
    long shots: 6.6
