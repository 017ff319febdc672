format: 1
for: replay
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
stays: Mikal Bridges (1 of 2), Dario Šarić (1 of 2), Cameron Johnson (1 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2), Kevin Durant (2 of 2), T.J. Warren (2 of 2), Darius Bazley (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
walks: 11
players:
  - name: Mikal Bridges
    position: SF
    games: 56
    starts: 56
    minutes: 36.4
    leeway: 1
    2PT: 35
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 5
    jump: 2
    OR: 16
    DR: 4
    Column 1: 2
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 24
  - name: Deandre Ayton
    position: C
    games: 67
    starts: 67
    minutes: 30.4
    leeway: 0
    GO-TO: 2
    2PT: 42
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 5
    OR: 33
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 9
  - name: Torrey Craig
    position: PF
    games: 79
    starts: 60
    minutes: 24.7
    leeway: -1
    2PT: 35
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 31
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 13
  - name: Chris Paul
    position: PG
    games: 59
    starts: 59
    minutes: 32
    leeway: 2
    2PT: 34
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 14
    jump: 2
    OR: 14
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Devin Booker
    position: SG
    games: 53
    starts: 53
    minutes: 34.6
    leeway: 5
    GO-TO: 1
    2PT: 42
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 10
    jump: 2
    OR: 16
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 31
  - name: Damion Lee
    position: SG
    games: 74
    starts: 5
    minutes: 20.4
    leeway: -1
    2PT: 26
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 16
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 0
    usage: 19
  - name: Josh Okogie
    position: SG
    games: 72
    starts: 26
    minutes: 18.8
    leeway: 0
    2PT: 31
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 4
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 36
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Jock Landale
    position: C
    games: 69
    starts: 4
    minutes: 14.2
    leeway: -1
    2PT: 42
    3PT: 23
    FT: 53
    Column 2: 1-4
    threes: 1
    draws fouls: 3
    ballhandling: 4
    assists: 4
    jump: 4
    OR: 42
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 23
  - name: Cameron Payne
    position: PG
    games: 48
    starts: 15
    minutes: 20.2
    leeway: 0
    GO-TO: 3
    2PT: 32
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 12
    jump: 2
    OR: 13
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Ish Wainright
    position: SF
    games: 60
    starts: 2
    minutes: 15.3
    leeway: -2
    2PT: 34
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 24
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 1
    usage: 10
  - name: Bismack Biyombo
    position: C
    games: 61
    starts: 14
    minutes: 14.3
    leeway: -1
    2PT: 36
    3PT: 11
    FT: 33
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 5
    OR: 35
    DR: 6
    Column 1: 1
    Column 4: 4
    Column 6: 1
    blocks: 5
    usage: 11
  - name: Landry Shamet
    position: SG
    games: 40
    starts: 9
    minutes: 20.2
    leeway: -1
    2PT: 24
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 6
    jump: 1
    OR: 14
    DR: 4
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 0
    usage: 23
  - name: Dario Šarić
    position: PF
    games: 37
    starts: 12
    minutes: 14.4
    leeway: -1
    2PT: 32
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 4
    OR: 26
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 25
  - name: Cameron Johnson
    position: PF
    games: 17
    starts: 16
    minutes: 25.2
    leeway: -1
    GO-TO: 3
    2PT: 35
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 16
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 19
  - name: Duane Washington Jr.
    position: SG
    games: 31
    starts: 3
    minutes: 12.7
    leeway: -1
    2PT: 24
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 9
    jump: 2
    OR: 13
    DR: 5
    Column 1: 2
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 74
  - name: Terrence Ross
    position: SG
    games: 21
    starts: 0
    minutes: 18.4
    leeway: -1
    2PT: 41
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 5
    assists: 6
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 0
    usage: 27
  - name: Saben Lee
    position: PG
    games: 23
    starts: 1
    minutes: 15.8
    leeway: -1
    2PT: 31
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 9
    jump: 2
    OR: 23
    DR: 5
    Column 1: 2
    Column 4: 2
    Column 6: 2
    blocks: 0
    usage: 26
  - name: Kevin Durant
    position: PF
    games: 8
    starts: 8
    minutes: 33.6
    leeway: -1
    GO-TO: 1
    2PT: 36
    3PT: 34
    FT: 55
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 5
    assists: 6
    jump: 3
    OR: 13
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 5
    blocks: 2
    usage: 21
  - name: T.J. Warren
    position: SF
    games: 16
    starts: 0
    minutes: 12.3
    leeway: -2
    2PT: 34
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 2
    draws fouls: 0
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 26
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 23
  - name: Darius Bazley
    position: C
    games: 7
    starts: 0
    minutes: 8.7
    leeway: -1
    2PT: 41
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 5
    jump: 3
    OR: 24
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 3
    usage: 24
