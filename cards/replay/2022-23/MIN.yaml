format: 1
for: replay
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
stays: D'Angelo Russell (1 of 2), Mike Conley (2 of 2), Nickeil Alexander-Walker (2 of 2), Matt Ryan (2 of 2), A.J. Lawson (1 of 2)
3PT defense: 1
technical: 4
home rating: 2
road rating: 0
walks: 11
players:
  - name: Anthony Edwards
    position: SG
    games: 79
    starts: 79
    minutes: 36
    leeway: 4
    GO-TO: 1
    2PT: 41
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 7
    jump: 2
    OR: 14
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 26
  - name: Jaden McDaniels
    position: SF
    games: 79
    starts: 79
    minutes: 30.6
    leeway: 1
    2PT: 41
    3PT: 32
    FT: 53
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 22
    DR: 4
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 17
  - name: Rudy Gobert
    position: C
    games: 70
    starts: 70
    minutes: 30.7
    leeway: 1
    2PT: 45
    3PT: 11
    FT: 45
    Column 2: 1-4
    threes: 0
    draws fouls: 5
    ballhandling: 3
    assists: 2
    jump: 5
    OR: 41
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 17
  - name: Kyle Anderson
    position: PF
    games: 69
    starts: 46
    minutes: 28.4
    leeway: 0
    2PT: 42
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 3
    assists: 8
    jump: 3
    OR: 16
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 2
    usage: 18
  - name: D'Angelo Russell
    position: PG
    games: 54
    starts: 54
    minutes: 32.9
    leeway: 4
    GO-TO: 3
    2PT: 43
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 10
    jump: 2
    OR: 14
    DR: 4
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 17
  - name: Jaylen Nowell
    position: SG
    games: 65
    starts: 2
    minutes: 19.3
    leeway: 0
    2PT: 42
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 6
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 49
  - name: Naz Reid
    position: C
    games: 68
    starts: 11
    minutes: 18.4
    leeway: 1
    2PT: 45
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 4
    OR: 24
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 47
  - name: Taurean Prince
    position: PF
    games: 54
    starts: 4
    minutes: 22.1
    leeway: 1
    2PT: 43
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 4
    jump: 2
    OR: 13
    DR: 4
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 22
  - name: Austin Rivers
    position: SG
    games: 52
    starts: 10
    minutes: 19.5
    leeway: 0
    2PT: 43
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 1
    OR: 12
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 6
  - name: Karl-Anthony Towns
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 4
    GO-TO: 2
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 8
    jump: 3
    OR: 23
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 24
  - name: Mike Conley
    position: PG
    games: 24
    starts: 24
    minutes: 31.4
    leeway: 3
    2PT: 41
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 8
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 21
  - name: Jordan McLaughlin
    position: PG
    games: 43
    starts: 0
    minutes: 15.8
    leeway: -1
    2PT: 43
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 10
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 2
    Column 6: 4
    blocks: 0
    usage: 8
  - name: Nickeil Alexander-Walker
    position: SG
    games: 23
    starts: 0
    minutes: 15.5
    leeway: -1
    2PT: 32
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 5
    assists: 4
    jump: 2
    OR: 16
    DR: 5
    Column 1: 2
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 25
  - name: Nathan Knight
    position: C
    games: 38
    starts: 0
    minutes: 7.7
    leeway: -1
    2PT: 43
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 2
    draws fouls: 4
    ballhandling: 2
    assists: 2
    jump: 3
    OR: 26
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 24
  - name: Bryn Forbes
    position: SG
    games: 25
    starts: 0
    minutes: 10.7
    leeway: -1
    2PT: 34
    3PT: 25
    FT: 62
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 1
    OR: 15
    DR: 3
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 20
  - name: Luka Garza
    position: C
    games: 28
    starts: 0
    minutes: 8.7
    leeway: -1
    2PT: 43
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 42
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    blocks: 1
    usage: 46
  - name: Matt Ryan
    position: SF
    games: 22
    starts: 0
    minutes: 8.2
    leeway: -1
    2PT: 42
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 14
    DR: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 22
  - name: Wendell Moore Jr.
    position: SG
    games: 29
    starts: 2
    minutes: 5.3
    leeway: -1
    2PT: 35
    3PT: 23
    FT: 54
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 6
    jump: 2
    OR: 21
    DR: 5
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 11
  - name: Josh Minott
    position: SF
    games: 15
    starts: 0
    minutes: 6.4
    leeway: -1
    2PT: 41
    3PT: 25
    FT: 61
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 24
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 26
  - name: A.J. Lawson
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    2PT: 42
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 28
