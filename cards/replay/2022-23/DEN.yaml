format: 1
for: replay
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
stays: Bones Hyland (1 of 2), Reggie Jackson (2 of 2), Davon Reed (1 of 2), Thomas Bryant (2 of 2)
3PT defense: -1
technical: 4
home rating: 2
road rating: 0
walks: 12
players:
  - name: Kentavious Caldwell-Pope
    position: SG
    games: 76
    starts: 76
    minutes: 31.3
    leeway: 0
    2PT: 35
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 14
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 4
    blocks: 1
    usage: 15
  - name: Nikola Jokić
    position: C
    games: 69
    starts: 69
    minutes: 33.7
    leeway: 3
    GO-TO: 1
    2PT: 45
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 1
    draws fouls: 3
    ballhandling: 3
    assists: 17
    jump: 5
    OR: 32
    DR: 6
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 23
  - name: Bruce Brown
    position: SF
    games: 80
    starts: 31
    minutes: 28.5
    leeway: 0
    2PT: 42
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Jamal Murray
    position: PG
    games: 65
    starts: 65
    minutes: 32.8
    leeway: 2
    GO-TO: 2
    2PT: 35
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 10
    jump: 2
    OR: 16
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 26
  - name: Aaron Gordon
    position: PF
    games: 68
    starts: 68
    minutes: 30.2
    leeway: 0
    GO-TO: 3
    2PT: 43
    3PT: 26
    FT: 44
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 3
    OR: 33
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 2
    usage: 23
  - name: Michael Porter Jr.
    position: SF
    games: 62
    starts: 62
    minutes: 29
    leeway: 0
    GO-TO: 2
    2PT: 34
    3PT: 32
    FT: 55
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 3
    OR: 22
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 23
  - name: Christian Braun
    position: SG
    games: 76
    starts: 6
    minutes: 15.5
    leeway: -1
    2PT: 36
    3PT: 31
    FT: 45
    Column 2: 1-4
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 25
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 10
  - name: Jeff Green
    position: PF
    games: 56
    starts: 4
    minutes: 19.5
    leeway: 2
    2PT: 36
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 21
    DR: 4
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 20
  - name: Vlatko Čančar
    position: PF
    games: 60
    starts: 9
    minutes: 14.8
    leeway: -1
    2PT: 34
    3PT: 31
    FT: 62
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 15
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 12
  - name: Bones Hyland
    position: PG
    games: 42
    starts: 1
    minutes: 19.5
    leeway: 0
    GO-TO: 2
    2PT: 26
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 8
    jump: 2
    OR: 14
    DR: 5
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 28
  - name: Zeke Nnaji
    position: PF
    games: 53
    starts: 5
    minutes: 13.7
    leeway: -1
    2PT: 46
    3PT: 24
    FT: 46
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 1
    jump: 3
    OR: 35
    DR: 4
    Column 1: 3
    Column 4: 5
    Column 6: 1
    blocks: 2
    usage: 16
  - name: DeAndre Jordan
    position: C
    games: 39
    starts: 8
    minutes: 15
    leeway: -1
    2PT: 51
    3PT: 11
    FT: 36
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 2
    assists: 3
    jump: 5
    OR: 34
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 9
  - name: Ish Smith
    position: PG
    games: 43
    starts: 0
    minutes: 9.3
    leeway: -1
    2PT: 32
    3PT: 23
    FT: 46
    Column 2: 1-3
    threes: 1
    draws fouls: 1
    ballhandling: 1
    assists: 11
    jump: 2
    OR: 14
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 20
  - name: Reggie Jackson
    position: PG
    games: 16
    starts: 2
    minutes: 19.9
    leeway: 2
    2PT: 35
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 7
    jump: 2
    OR: 14
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 26
  - name: Davon Reed
    position: SG
    games: 35
    starts: 1
    minutes: 9
    leeway: -1
    2PT: 31
    3PT: 26
    FT: 53
    Column 2: 1-2
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 12
  - name: Thomas Bryant
    position: C
    games: 18
    starts: 1
    minutes: 11.4
    leeway: -1
    2PT: 35
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 1
    jump: 4
    OR: 33
    DR: 6
    Column 1: 4
    Column 4: 5
    Column 6: 2
    blocks: 2
    usage: 22
  - name: Peyton Watson
    position: SG
    games: 23
    starts: 2
    minutes: 8.1
    leeway: -1
    2PT: 36
    3PT: 26
    FT: 44
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 25
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 3
    usage: 22
  - name: Jack White
    position: SF
    games: 17
    starts: 0
    minutes: 3.9
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 33
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 9
