format: 1
for: replay
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.5
home edge: 2.5
swing bonus: -2
stays: Justin Champagnie (1 of 2), Jakob Poeltl (2 of 2), Will Barton (2 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Scottie Barnes
    position: SF
    games: 77
    starts: 76
    minutes: 34.8
    leeway: -2
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 7
    jump: 3
    OR: 31
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 1
    help blocks: 4
    usage: 27
    long shots: 3.9
  - name: Pascal Siakam
    position: PF
    games: 71
    starts: 71
    minutes: 37.4
    leeway: 1
    GO-TO: 2
    2PT: 41
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 5
    giveaways: 12
    assists: 9
    jump: 3
    OR: 23
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 6
    usage: 23
    long shots: 5.1
  - name: Fred VanVleet
    position: PG
    games: 69
    starts: 69
    minutes: 36.7
    leeway: 0
    GO-TO: 3
    2PT: 31
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 9
    assists: 10
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 2
    Column 6: 3
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 23
    long shots: 11.3
  - name: OG Anunoby
    position: SF
    games: 67
    starts: 67
    minutes: 35.6
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 3
    jump: 2
    OR: 23
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 1
    Column 6: 2
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 11
    usage: 25
    long shots: 7.2
  - name: Gary Trent Jr.
    position: SG
    games: 66
    starts: 44
    minutes: 32.1
    leeway: -3
    GO-TO: 3
    2PT: 34
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 3
    jump: 1
    OR: 13
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 10
  - name: Chris Boucher
    position: PF
    games: 76
    starts: 0
    minutes: 20
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 1
    jump: 4
    OR: 36
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 9
    blocks: 2
    help blocks: 7
    usage: 23
    long shots: 5.8
  - name: Precious Achiuwa
    position: C
    games: 55
    starts: 12
    minutes: 20.7
    leeway: -2
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 51
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 11
    assists: 3
    jump: 4
    OR: 32
    DR: 6
    strays: 17
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 2
    help fouls: 9
    blocks: 1
    help blocks: 8
    usage: 27
    long shots: 4.4
  - name: Christian Koloko
    position: C
    games: 58
    starts: 19
    minutes: 13.8
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 22
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 3
    ballhandling: 5
    giveaways: 4
    assists: 2
    jump: 4
    OR: 35
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 3
    help blocks: 15
    usage: 5
    long shots: 0.7
  - name: Thaddeus Young
    position: PF
    games: 54
    starts: 9
    minutes: 14.7
    leeway: 0
    GO-TO: none
    2PT: 43
    3PT: 22
    FT: 52
    Column 2: 1-4
    threes: 1
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 10
    assists: 4
    jump: 3
    OR: 35
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 10
    help fouls: 15
    blocks: 0
    help blocks: 4
    usage: 11
    long shots: 1.9
  - name: Jakob Poeltl
    position: C
    games: 26
    starts: 25
    minutes: 27.2
    leeway: 2
    GO-TO: none
    2PT: 44
    3PT: 11
    FT: 43
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 11
    assists: 4
    jump: 5
    OR: 42
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 5
    help fouls: 16
    blocks: 2
    help blocks: 13
    usage: 24
    long shots: 0
  - name: Malachi Flynn
    position: PG
    games: 53
    starts: 2
    minutes: 13
    leeway: 0
    GO-TO: none
    2PT: 23
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 8.6
  - name: Juancho Hernangómez
    position: PF
    games: 42
    starts: 10
    minutes: 14.6
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 45
    Column 2: 1-4
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 3
    OR: 23
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 7
    usage: 3
    long shots: 4.9
  - name: Dalano Banton
    position: PG
    games: 31
    starts: 2
    minutes: 9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 9
    assists: 8
    jump: 3
    OR: 22
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 14
    blocks: 3
    help blocks: 10
    usage: 29
    long shots: 7.5
  - name: Jeff Dowtin
    position: PG
    games: 25
    starts: 0
    minutes: 10.4
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 6
    jump: 2
    OR: 16
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 7
    usage: 8
    long shots: 2.5
  - name: Will Barton
    position: SG
    games: 16
    starts: 2
    minutes: 13.2
    leeway: 2
    GO-TO: none
    2PT: 26
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 5
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 12
    blocks: 0
    help blocks: 8
    usage: 23
    long shots: 7.8
  - name: Khem Birch
    position: C
    games: 20
    starts: 0
    minutes: 8.1
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 8
    assists: 2
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 4
    usage: 12
    long shots: 0.5
  - name: Otto Porter Jr.
    position: SF
    games: 8
    starts: 2
    minutes: 18.3
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 2
    OR: 23
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 17
    help fouls: 5
    blocks: 0
    help blocks: 0
    usage: 13
    long shots: 4.2
  - name: Joe Wieskamp
    position: SF
    games: 9
    starts: 0
    minutes: 5.6
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 2
    jump: 2
    OR: 12
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 1
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 3
    long shots: 5.9
  - name: Ron Harper Jr.
    position: PF
    games: 9
    starts: 0
    minutes: 5.3
    leeway: 1
    GO-TO: none
    2PT: 43
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 2
    OR: 24
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 1
    help fouls: 2
    blocks: 1
    help blocks: 12
    usage: 18
    long shots: 4.5
  - name: Justin Champagnie
    position: SF
    games: 3
    starts: 0
    minutes: 3.7
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 7
    jump: 3
    OR: 33
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 13
    blocks: 0
    help blocks: 4
    usage: 34
    long shots: 0
