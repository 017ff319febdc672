format: 1
for: replay
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -6.2
home edge: 2.5
swing bonus: -2
stays: Jalen McDaniels (1 of 2), Mason Plumlee (1 of 2), Svi Mykhailiuk (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: P.J. Washington
    position: PF
    games: 73
    starts: 73
    minutes: 32.6
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 4
    jump: 2
    OR: 15
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 1
    help blocks: 12
    usage: 27
    long shots: 8.5
  - name: Terry Rozier
    position: SG
    games: 63
    starts: 63
    minutes: 35.3
    leeway: -1
    GO-TO: 2
    2PT: 34
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 8
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 24
    long shots: 10.7
  - name: Mason Plumlee
    position: C
    games: 56
    starts: 56
    minutes: 28.5
    leeway: 2
    GO-TO: none
    2PT: 45
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 4
    giveaways: 7
    assists: 6
    jump: 5
    OR: 42
    DR: 6
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 11
    blocks: 0
    help blocks: 11
    usage: 18
    long shots: 0
  - name: Gordon Hayward
    position: SF
    games: 50
    starts: 50
    minutes: 31.5
    leeway: -2
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 7
    jump: 2
    OR: 14
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 28
    long shots: 4.7
  - name: Kelly Oubre Jr.
    position: SF
    games: 48
    starts: 40
    minutes: 32.3
    leeway: 0
    GO-TO: 2
    2PT: 35
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 2
    jump: 2
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 25
    long shots: 10.2
  - name: Jalen McDaniels
    position: SF
    games: 56
    starts: 21
    minutes: 26.7
    leeway: 3
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 3
    OR: 16
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 10
    help fouls: 10
    blocks: 0
    help blocks: 9
    usage: 22
    long shots: 6.3
  - name: Dennis Smith Jr.
    position: PG
    games: 54
    starts: 15
    minutes: 25.7
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 22
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 10
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 11
    help fouls: 7
    blocks: 0
    help blocks: 10
    usage: 20
    long shots: 3.7
  - name: LaMelo Ball
    position: PG
    games: 36
    starts: 36
    minutes: 35.2
    leeway: -1
    GO-TO: 2
    2PT: 32
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 13
    assists: 14
    jump: 3
    OR: 22
    DR: 3
    strays: 8
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 8
    blocks: 0
    help blocks: 6
    usage: 28
    long shots: 14
  - name: Nick Richards
    position: C
    games: 65
    starts: 9
    minutes: 18.7
    leeway: 1
    GO-TO: none
    2PT: 43
    3PT: 11
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 5
    OR: 46
    DR: 6
    strays: 12
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 20
    blocks: 2
    help blocks: 16
    usage: 19
    long shots: 0
  - name: JT Thor
    position: PF
    games: 69
    starts: 8
    minutes: 14
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 2
    OR: 16
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 6
    blocks: 1
    help blocks: 6
    usage: 11
    long shots: 5.8
  - name: Théo Maledon
    position: PG
    games: 44
    starts: 7
    minutes: 19.4
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 24
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 3
    giveaways: 7
    assists: 9
    jump: 2
    OR: 15
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 20
    long shots: 5.1
  - name: Mark Williams
    position: C
    games: 43
    starts: 17
    minutes: 19.3
    leeway: 1
    GO-TO: none
    2PT: 43
    3PT: 11
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 5
    OR: 35
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 15
    blocks: 2
    help blocks: 14
    usage: 23
    long shots: 0
  - name: Bryce McGowens
    position: SG
    games: 46
    starts: 7
    minutes: 17.1
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 7
    assists: 3
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 3
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 17
    long shots: 4.6
  - name: Kai Jones
    position: C
    games: 46
    starts: 0
    minutes: 12
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 23
    FT: 53
    Column 2: 1-4
    threes: 1
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 1
    jump: 3
    OR: 26
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 14
    blocks: 2
    help blocks: 13
    usage: 8
    long shots: 1.5
  - name: James Bouknight
    position: SG
    games: 34
    starts: 0
    minutes: 15.1
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 4
    jump: 2
    OR: 13
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 10
    blocks: 0
    help blocks: 6
    usage: 24
    long shots: 9.3
  - name: Svi Mykhailiuk
    position: SF
    games: 19
    starts: 8
    minutes: 22.5
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 32
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 9
    assists: 7
    jump: 2
    OR: 22
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 10
    help fouls: 2
    blocks: 0
    help blocks: 4
    usage: 27
    long shots: 9
  - name: Cody Martin
    position: SF
    games: 7
    starts: 0
    minutes: 19.1
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 4
    jump: 3
    OR: 26
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 14
    long shots: 3.7
  - name: Xavier Sneed
    position: SF
    games: 4
    starts: 0
    minutes: 12
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 2
    OR: 13
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 16
    blocks: 1
    help blocks: 12
    usage: 22
    long shots: 3
  - name: Kobi Simmons
    position: SG
    games: 5
    starts: 0
    minutes: 5.6
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 11
    jump: 3
    OR: 21
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 5
    Column 6: 5
    help steals: 0
    help fouls: 2
    blocks: 4
    help blocks: 19
    usage: 7
    long shots: 3.2
