format: 1
for: replay
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
stays: Goran Dragić (1 of 2), Patrick Beverley (2 of 2), Terry Taylor (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
walks: 13
players:
  - name: Zach LaVine
    position: SG
    games: 77
    starts: 77
    minutes: 35.9
    leeway: 4
    GO-TO: 1
    2PT: 35
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 7
    jump: 2
    OR: 14
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 35
  - name: Nikola Vučević
    position: C
    games: 82
    starts: 82
    minutes: 33.5
    leeway: 3
    GO-TO: 3
    2PT: 42
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 5
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 1
    usage: 21
  - name: DeMar DeRozan
    position: SF
    games: 74
    starts: 74
    minutes: 36.2
    leeway: 4
    GO-TO: 1
    2PT: 41
    3PT: 25
    FT: 61
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 5
    assists: 8
    jump: 2
    OR: 13
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 33
  - name: Patrick Williams
    position: PF
    games: 82
    starts: 65
    minutes: 28.3
    leeway: 1
    2PT: 35
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 2
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 2
    usage: 20
  - name: Ayo Dosunmu
    position: SG
    games: 80
    starts: 51
    minutes: 26.2
    leeway: 2
    2PT: 36
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 2
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 15
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 19
  - name: Coby White
    position: SG
    games: 74
    starts: 2
    minutes: 23.4
    leeway: 1
    2PT: 42
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 6
    jump: 2
    OR: 13
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 0
    usage: 23
  - name: Alex Caruso
    position: PG
    games: 67
    starts: 36
    minutes: 23.5
    leeway: 3
    2PT: 42
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 16
    DR: 5
    Column 1: 2
    Column 4: 2
    Column 6: 2
    blocks: 2
    usage: 7
  - name: Derrick Jones Jr.
    position: PF
    games: 64
    starts: 0
    minutes: 14
    leeway: 0
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 26
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 2
    usage: 19
  - name: Andre Drummond
    position: C
    games: 67
    starts: 0
    minutes: 12.7
    leeway: 0
    2PT: 42
    3PT: 11
    FT: 42
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 2
    jump: 5
    OR: 53
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 25
  - name: Goran Dragić
    position: PG
    games: 51
    starts: 0
    minutes: 15.4
    leeway: 0
    2PT: 35
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 9
    jump: 1
    OR: 14
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 29
  - name: Patrick Beverley
    position: PG
    games: 22
    starts: 22
    minutes: 27.5
    leeway: 4
    2PT: 44
    3PT: 25
    FT: 44
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 6
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 7
  - name: Javonte Green
    position: SF
    games: 32
    starts: 1
    minutes: 15
    leeway: 1
    2PT: 43
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 26
    DR: 6
    Column 1: 2
    Column 4: 2
    Column 6: 2
    blocks: 2
    usage: 14
  - name: Dalen Terry
    position: SG
    games: 38
    starts: 0
    minutes: 5.6
    leeway: -1
    2PT: 41
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 5
    jump: 3
    OR: 26
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 22
  - name: Carlik Jones
    position: PG
    games: 7
    starts: 0
    minutes: 8
    leeway: -1
    2PT: 34
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 19
  - name: Terry Taylor
    position: PF
    games: 5
    starts: 0
    minutes: 7.2
    leeway: -1
    2PT: 43
    3PT: 26
    FT: 44
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 5
    assists: 2
    jump: 3
    OR: 26
    DR: 4
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 1
    usage: 38
  - name: Tony Bradley
    position: C
    games: 12
    starts: 0
    minutes: 2.8
    leeway: -1
    2PT: 35
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 23
  - name: Marko Simonovic
    position: C
    games: 7
    starts: 0
    minutes: 2.9
    leeway: -1
    2PT: 35
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 21
    DR: 4
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 7
  - name: Malcolm Hill
    position: SF
    games: 5
    starts: 0
    minutes: 1.8
    leeway: 0
    2PT: 42
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 21
