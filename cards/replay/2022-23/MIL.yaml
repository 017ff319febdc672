format: 1
for: replay
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
stays: George Hill (1 of 2), Jordan Nwora (1 of 2), Sandro Mamukelashvili (1 of 2), Goran Dragić (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
players:
  - name: Brook Lopez
    position: C
    games: 78
    starts: 78
    minutes: 30.4
    leeway: 2
    GO-TO: 3
    2PT: 43
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 4
    OR: 25
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 3
    blocks: 4
    usage: 20
  - name: Jrue Holiday
    position: PG
    games: 67
    starts: 65
    minutes: 32.6
    leeway: 3
    GO-TO: 2
    2PT: 42
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 12
    jump: 2
    OR: 22
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 4
    blocks: 1
    usage: 22
  - name: Giannis Antetokounmpo
    position: PF
    games: 63
    starts: 63
    minutes: 32.1
    leeway: 3
    GO-TO: 1
    2PT: 42
    3PT: 23
    FT: 45
    Column 2: 1-4
    threes: 1
    draws fouls: 4
    ballhandling: 3
    assists: 12
    jump: 5
    OR: 26
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 67
  - name: Grayson Allen
    position: SG
    games: 72
    starts: 70
    minutes: 27.4
    leeway: 0
    2PT: 36
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 5
    assists: 4
    jump: 2
    OR: 21
    DR: 5
    Column 1: 2
    Column 4: 3
    Column 6: 4
    blocks: 0
    usage: 18
  - name: Bobby Portis
    position: PF
    games: 70
    starts: 22
    minutes: 26
    leeway: 0
    GO-TO: 3
    2PT: 42
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 5
    OR: 32
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 0
    usage: 21
  - name: Jevon Carter
    position: PG
    games: 81
    starts: 39
    minutes: 22.3
    leeway: 2
    2PT: 26
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 0
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 15
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 19
  - name: Pat Connaughton
    position: SF
    games: 61
    starts: 33
    minutes: 23.7
    leeway: 0
    2PT: 33
    3PT: 26
    FT: 46
    Column 2: 1-4
    threes: 6
    draws fouls: 1
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 5
    blocks: 0
    usage: 19
  - name: Joe Ingles
    position: SF
    games: 46
    starts: 0
    minutes: 22.7
    leeway: 0
    2PT: 42
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 3
    assists: 7
    jump: 2
    OR: 13
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 4
    blocks: 0
    usage: 14
  - name: Wesley Matthews
    position: SF
    games: 52
    starts: 0
    minutes: 15.8
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 23
    DR: 5
    Column 1: 2
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 3
  - name: Khris Middleton
    position: SF
    games: 33
    starts: 19
    minutes: 24.3
    leeway: 1
    GO-TO: 2
    2PT: 36
    3PT: 25
    FT: 62
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 11
    jump: 2
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 31
  - name: MarJon Beauchamp
    position: SF
    games: 52
    starts: 11
    minutes: 13.5
    leeway: -1
    2PT: 35
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 25
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 22
  - name: George Hill
    position: PG
    games: 35
    starts: 0
    minutes: 19.1
    leeway: 2
    2PT: 35
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 4
    draws fouls: 3
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 15
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 9
  - name: Jordan Nwora
    position: SF
    games: 38
    starts: 3
    minutes: 15.7
    leeway: 1
    2PT: 25
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 5
    blocks: 1
    usage: 18
  - name: A.J. Green
    position: SG
    games: 35
    starts: 1
    minutes: 9.9
    leeway: -1
    2PT: 33
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 6
    draws fouls: 0
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 15
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 3
    blocks: 0
    usage: 21
  - name: Jae Crowder
    position: PF
    games: 18
    starts: 3
    minutes: 18.9
    leeway: 0
    2PT: 41
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 5
    assists: 4
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 15
  - name: Sandro Mamukelashvili
    position: C
    games: 24
    starts: 0
    minutes: 9
    leeway: -1
    2PT: 34
    3PT: 23
    FT: 51
    Column 2: 1-3
    threes: 5
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 26
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 18
  - name: Thanasis Antetokounmpo
    position: PF
    games: 37
    starts: 0
    minutes: 5.6
    leeway: -1
    2PT: 36
    3PT: 22
    FT: 43
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 25
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 5
  - name: Serge Ibaka
    position: C
    games: 16
    starts: 0
    minutes: 11.6
    leeway: 0
    2PT: 42
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 3
    assists: 1
    jump: 3
    OR: 26
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 2
    blocks: 2
    usage: 17
  - name: Meyers Leonard
    position: C
    games: 9
    starts: 2
    minutes: 12.7
    leeway: -2
    2PT: 42
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 1
    jump: 3
    OR: 32
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 0
    usage: 19
  - name: Lindell Wigginton
    position: PG
    games: 7
    starts: 1
    minutes: 12.4
    leeway: -2
    2PT: 34
    3PT: 25
    FT: 55
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 8
    jump: 2
    OR: 14
    DR: 5
    Column 1: 2
    Column 4: 5
    Column 6: 4
    blocks: 1
    usage: 46
  - name: Goran Dragić
    position: PG
    games: 7
    starts: 0
    minutes: 11.9
    leeway: -1
    2PT: 32
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 7
    jump: 2
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 25
