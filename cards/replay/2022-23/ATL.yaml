format: 1
for: replay
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
stays: Saddiq Bey (2 of 2), Justin Holiday (1 of 2), Frank Kaminsky (1 of 2), Garrison Mathews (2 of 2), Bruno Fernando (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
runs: 11
players:
  - name: Dejounte Murray
    position: SG
    games: 74
    starts: 74
    minutes: 36.4
    leeway: 3
    GO-TO: 3
    2PT: 36
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 4
    assists: 9
    jump: 2
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    blocks: 0
    usage: 23
  - name: Trae Young
    position: PG
    games: 73
    starts: 73
    minutes: 34.8
    leeway: 2
    GO-TO: 1
    2PT: 35
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 3
    draws fouls: 4
    ballhandling: 4
    assists: 15
    jump: 1
    OR: 15
    DR: 3
    Column 1: 4
    Column 4: 4
    Column 6: 5
    blocks: 0
    usage: 24
  - name: John Collins
    position: PF
    games: 71
    starts: 71
    minutes: 30
    leeway: 2
    2PT: 42
    3PT: 24
    FT: 55
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 3
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 23
  - name: De'Andre Hunter
    position: SF
    games: 67
    starts: 67
    minutes: 31.7
    leeway: 2
    2PT: 36
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 15
    DR: 5
    Column 1: 4
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 25
  - name: Onyeka Okongwu
    position: C
    games: 80
    starts: 18
    minutes: 23.1
    leeway: 1
    2PT: 45
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 2
    jump: 5
    OR: 42
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 3
    usage: 21
  - name: Clint Capela
    position: C
    games: 65
    starts: 63
    minutes: 26.6
    leeway: 1
    2PT: 44
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 5
    OR: 51
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 3
    usage: 23
  - name: Bogdan Bogdanović
    position: SG
    games: 54
    starts: 9
    minutes: 27.9
    leeway: 0
    2PT: 36
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 5
    assists: 5
    jump: 2
    OR: 14
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 24
  - name: AJ Griffin
    position: SF
    games: 72
    starts: 12
    minutes: 19.5
    leeway: 1
    2PT: 42
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 16
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 23
  - name: Jalen Johnson
    position: SF
    games: 70
    starts: 6
    minutes: 14.9
    leeway: 0
    2PT: 41
    3PT: 24
    FT: 45
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 4
    jump: 4
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 21
  - name: Aaron Holiday
    position: PG
    games: 63
    starts: 6
    minutes: 13.4
    leeway: -1
    2PT: 32
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 21
    DR: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 13
  - name: Saddiq Bey
    position: SF
    games: 25
    starts: 7
    minutes: 25.2
    leeway: 2
    2PT: 43
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 26
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 23
  - name: Justin Holiday
    position: SF
    games: 28
    starts: 0
    minutes: 14.7
    leeway: -1
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 0
    ballhandling: 5
    assists: 3
    jump: 1
    OR: 12
    DR: 3
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 14
  - name: Trent Forrest
    position: SG
    games: 23
    starts: 3
    minutes: 12
    leeway: -1
    2PT: 33
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    draws fouls: 1
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 4
  - name: Frank Kaminsky
    position: C
    games: 26
    starts: 0
    minutes: 6.8
    leeway: -1
    2PT: 36
    3PT: 31
    FT: 55
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 3
    OR: 14
    DR: 6
    Column 1: 4
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 17
  - name: Vit Krejci
    position: PG
    games: 29
    starts: 0
    minutes: 5.7
    leeway: -1
    2PT: 34
    3PT: 23
    FT: 52
    Column 2: 1-4
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 23
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 8
  - name: Jarrett Culver
    position: SF
    games: 10
    starts: 1
    minutes: 13.7
    leeway: -1
    2PT: 36
    3PT: 22
    FT: 52
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 26
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 17
  - name: Garrison Mathews
    position: SG
    games: 9
    starts: 0
    minutes: 9.3
    leeway: -1
    2PT: 36
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 35
  - name: Tyrese Martin
    position: SG
    games: 16
    starts: 0
    minutes: 4.1
    leeway: -1
    2PT: 36
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 31
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 13
  - name: Bruno Fernando
    position: C
    games: 8
    starts: 0
    minutes: 5.1
    leeway: -1
    2PT: 41
    3PT: 24
    FT: 54
    Column 2: 1-4
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 31
    DR: 6
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 2
    usage: 42
  - name: Donovan Williams
    position: SG
    games: 2
    starts: 0
    minutes: 2
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 5
    assists: 4
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 28
