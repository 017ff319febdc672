format: 1
for: replay
id: MIA
name: Miami Heat
season: 2022-23
games: 82
stays: Kevin Love (2 of 2), Dewayne Dedmon (1 of 2), Dru Smith (1 of 2), Jamaree Bouyea (1 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
walks: 14
players:
  - name: Bam Adebayo
    position: C
    games: 75
    starts: 75
    minutes: 34.6
    leeway: 2
    GO-TO: 2
    2PT: 41
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 6
    jump: 4
    OR: 31
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Tyler Herro
    position: SG
    games: 67
    starts: 67
    minutes: 34.9
    leeway: 1
    GO-TO: 2
    2PT: 35
    3PT: 31
    FT: 63
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 7
    jump: 2
    OR: 13
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 0
    usage: 24
  - name: Max Strus
    position: SF
    games: 80
    starts: 33
    minutes: 28.4
    leeway: -1
    2PT: 32
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 15
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 23
  - name: Jimmy Butler
    position: PF
    games: 64
    starts: 64
    minutes: 33.4
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 1
    draws fouls: 5
    ballhandling: 5
    assists: 10
    jump: 3
    OR: 26
    DR: 4
    Column 1: 2
    Column 4: 2
    Column 6: 4
    blocks: 1
    usage: 24
  - name: Caleb Martin
    position: SF
    games: 71
    starts: 49
    minutes: 29.3
    leeway: 0
    2PT: 41
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 22
  - name: Gabe Vincent
    position: PG
    games: 68
    starts: 34
    minutes: 25.9
    leeway: 1
    2PT: 36
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 1
    OR: 14
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 0
    usage: 23
  - name: Kyle Lowry
    position: PG
    games: 55
    starts: 44
    minutes: 31.2
    leeway: 2
    2PT: 35
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 3
    assists: 8
    jump: 2
    OR: 16
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 22
  - name: Victor Oladipo
    position: SG
    games: 42
    starts: 2
    minutes: 26.3
    leeway: 1
    2PT: 33
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 7
    jump: 2
    OR: 14
    DR: 5
    Column 1: 2
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Haywood Highsmith
    position: PF
    games: 54
    starts: 11
    minutes: 17.9
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 41
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 2
    jump: 3
    OR: 25
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 11
  - name: Duncan Robinson
    position: SF
    games: 42
    starts: 1
    minutes: 16.5
    leeway: 1
    2PT: 42
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 13
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 0
    usage: 25
  - name: Orlando Robinson
    position: C
    games: 31
    starts: 1
    minutes: 13.7
    leeway: -1
    2PT: 41
    3PT: 22
    FT: 52
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 41
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 9
  - name: Kevin Love
    position: PF
    games: 21
    starts: 17
    minutes: 20
    leeway: 0
    2PT: 35
    3PT: 24
    FT: 56
    Column 2: 1-4
    threes: 6
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 4
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 1
    usage: 24
  - name: Dewayne Dedmon
    position: C
    games: 30
    starts: 0
    minutes: 11.7
    leeway: -1
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 32
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 25
  - name: Jamal Cain
    position: PF
    games: 18
    starts: 0
    minutes: 13.3
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 25
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 0
    usage: 23
  - name: Cody Zeller
    position: C
    games: 15
    starts: 2
    minutes: 14.5
    leeway: -2
    2PT: 42
    3PT: 24
    FT: 51
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 4
    OR: 36
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    blocks: 1
    usage: 26
  - name: Nikola Jović
    position: PF
    games: 15
    starts: 8
    minutes: 13.6
    leeway: 0
    2PT: 33
    3PT: 23
    FT: 62
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 22
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 27
  - name: Omer Yurtseven
    position: C
    games: 9
    starts: 0
    minutes: 9.2
    leeway: 0
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 31
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 32
  - name: Udonis Haslem
    position: C
    games: 7
    starts: 1
    minutes: 10.1
    leeway: 0
    2PT: 32
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 5
    assists: 1
    jump: 2
    OR: 23
    DR: 4
    Column 1: 3
    Column 4: 5
    Column 6: 1
    blocks: 1
    usage: 28
  - name: Dru Smith
    position: SG
    games: 5
    starts: 1
    minutes: 13.4
    leeway: -1
    2PT: 35
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 5
    assists: 4
    jump: 2
    OR: 21
    DR: 6
    Column 1: 2
    Column 4: 2
    Column 6: 1
    blocks: 2
    usage: 2
  - name: Jamaree Bouyea
    position: PG
    games: 4
    starts: 0
    minutes: 16.3
    leeway: -2
    2PT: 35
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 12
