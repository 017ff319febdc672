format: 1
for: replay
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
stays: Jordan Nwora (2 of 2), Terry Taylor (1 of 2), Goga Bitadze (1 of 2), George Hill (2 of 2)
3PT defense: 1
technical: 4
home rating: 2
road rating: 0
runs: 11
players:
  - name: Buddy Hield
    position: SF
    games: 80
    starts: 73
    minutes: 31
    leeway: 1
    GO-TO: 3
    2PT: 41
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 17
  - name: Bennedict Mathurin
    position: SG
    games: 78
    starts: 17
    minutes: 28.5
    leeway: -1
    GO-TO: 2
    2PT: 35
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 4
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 23
    DR: 5
    Column 1: 4
    Column 4: 5
    Column 6: 4
    blocks: 0
    usage: 21
  - name: Andrew Nembhard
    position: SG
    games: 75
    starts: 63
    minutes: 27.6
    leeway: 1
    2PT: 35
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
    draws fouls: 0
    ballhandling: 3
    assists: 8
    jump: 2
    OR: 14
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 0
    usage: 21
  - name: Tyrese Haliburton
    position: PG
    games: 56
    starts: 56
    minutes: 33.6
    leeway: 2
    GO-TO: 2
    2PT: 36
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 16
    jump: 2
    OR: 14
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 5
    blocks: 1
    usage: 22
  - name: Myles Turner
    position: C
    games: 62
    starts: 62
    minutes: 29.4
    leeway: 2
    GO-TO: 2
    2PT: 43
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 22
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 1
    blocks: 4
    usage: 21
  - name: Aaron Nesmith
    position: SF
    games: 73
    starts: 60
    minutes: 24.9
    leeway: 1
    2PT: 36
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 1
    usage: 23
  - name: T.J. McConnell
    position: PG
    games: 75
    starts: 6
    minutes: 20.3
    leeway: -1
    2PT: 36
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 1
    draws fouls: 1
    ballhandling: 2
    assists: 13
    jump: 2
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 0
    usage: 23
  - name: Jalen Smith
    position: C
    games: 68
    starts: 31
    minutes: 18.8
    leeway: 0
    2PT: 41
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 5
    OR: 35
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 3
    usage: 26
  - name: Oshae Brissett
    position: PF
    games: 65
    starts: 2
    minutes: 16.7
    leeway: -1
    2PT: 33
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 4
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 24
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 20
  - name: Isaiah Jackson
    position: C
    games: 63
    starts: 12
    minutes: 16.5
    leeway: -1
    2PT: 41
    3PT: 23
    FT: 46
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 2
    jump: 4
    OR: 36
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 5
    usage: 22
  - name: Chris Duarte
    position: SF
    games: 46
    starts: 12
    minutes: 19.5
    leeway: 0
    2PT: 32
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 22
  - name: Jordan Nwora
    position: SF
    games: 24
    starts: 11
    minutes: 24.6
    leeway: 1
    GO-TO: 3
    2PT: 36
    3PT: 33
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 22
    DR: 6
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 23
  - name: Terry Taylor
    position: PF
    games: 26
    starts: 2
    minutes: 8.8
    leeway: -1
    2PT: 42
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 32
    DR: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 11
  - name: Goga Bitadze
    position: C
    games: 21
    starts: 0
    minutes: 9.6
    leeway: -2
    2PT: 36
    3PT: 25
    FT: 42
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 36
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 19
  - name: George Hill
    position: SG
    games: 11
    starts: 1
    minutes: 15.1
    leeway: 0
    2PT: 43
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 14
  - name: James Johnson
    position: PF
    games: 18
    starts: 1
    minutes: 9
    leeway: -2
    2PT: 42
    3PT: 23
    FT: 45
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 2
    usage: 19
  - name: Daniel Theis
    position: C
    games: 7
    starts: 1
    minutes: 15.6
    leeway: 0
    2PT: 42
    3PT: 24
    FT: 42
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 5
    assists: 4
    jump: 3
    OR: 23
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 26
  - name: Trevelin Queen
    position: SG
    games: 7
    starts: 0
    minutes: 10
    leeway: -1
    2PT: 32
    3PT: 22
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 35
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 3
    usage: 19
  - name: Gabe York
    position: SG
    games: 3
    starts: 0
    minutes: 18.7
    leeway: -3
    2PT: 41
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 23
  - name: Kendall Brown
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: -1
    2PT: 41
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 1
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 1
    usage: 5
