format: 1
for: replay
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
stays: Mike Muscala (2 of 2), Justin Champagnie (2 of 2)
3PT defense: -1
technical: 4
home rating: 2
road rating: 0
walks: 11
players:
  - name: Jayson Tatum
    position: SF
    games: 74
    starts: 74
    minutes: 36.9
    leeway: 4
    GO-TO: 1
    2PT: 35
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 7
    jump: 3
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 42
  - name: Jaylen Brown
    position: SF
    games: 67
    starts: 67
    minutes: 35.9
    leeway: 5
    GO-TO: 1
    2PT: 41
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 6
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 43
  - name: Derrick White
    position: SG
    games: 82
    starts: 70
    minutes: 28.3
    leeway: 2
    2PT: 44
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 7
    jump: 2
    OR: 16
    DR: 5
    Column 1: 2
    Column 4: 5
    Column 6: 3
    blocks: 2
    usage: 24
  - name: Grant Williams
    position: PF
    games: 79
    starts: 23
    minutes: 25.9
    leeway: 2
    2PT: 43
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 4
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 22
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 12
  - name: Marcus Smart
    position: PG
    games: 61
    starts: 61
    minutes: 32.1
    leeway: 5
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 3
    assists: 9
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 21
  - name: Al Horford
    position: C
    games: 63
    starts: 63
    minutes: 30.5
    leeway: 2
    2PT: 43
    3PT: 34
    FT: 52
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 5
    assists: 5
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 2
    usage: 12
  - name: Malcolm Brogdon
    position: PG
    games: 67
    starts: 0
    minutes: 26
    leeway: 1
    GO-TO: 3
    2PT: 41
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 8
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 16
  - name: Sam Hauser
    position: SF
    games: 80
    starts: 8
    minutes: 16.1
    leeway: 0
    2PT: 42
    3PT: 33
    FT: 52
    Column 2: 1-4
    threes: 6
    draws fouls: 1
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 14
  - name: Robert Williams
    position: C
    games: 35
    starts: 20
    minutes: 23.5
    leeway: 2
    2PT: 46
    3PT: 11
    FT: 45
    Column 2: 1-5
    threes: 0
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 5
    OR: 43
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 3
    usage: 11
  - name: Luke Kornet
    position: C
    games: 69
    starts: 0
    minutes: 11.7
    leeway: -1
    2PT: 51
    3PT: 25
    FT: 55
    Column 2: 1-4
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 36
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 3
    usage: 8
  - name: Payton Pritchard
    position: PG
    games: 48
    starts: 3
    minutes: 13.4
    leeway: 0
    2PT: 35
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 23
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 0
    usage: 19
  - name: Blake Griffin
    position: C
    games: 41
    starts: 16
    minutes: 13.9
    leeway: -1
    2PT: 41
    3PT: 26
    FT: 46
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 4
    OR: 32
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 13
  - name: Mike Muscala
    position: C
    games: 20
    starts: 4
    minutes: 16.2
    leeway: 1
    2PT: 42
    3PT: 31
    FT: 52
    Column 2: 1-4
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 16
  - name: Noah Vonleh
    position: C
    games: 23
    starts: 1
    minutes: 7.4
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 3
    assists: 2
    jump: 4
    OR: 33
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 1
    blocks: 2
    usage: 1
  - name: Justin Jackson
    position: SF
    games: 23
    starts: 0
    minutes: 4.7
    leeway: -1
    2PT: 34
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 16
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 3
  - name: JD Davison
    position: SG
    games: 12
    starts: 0
    minutes: 5.5
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 7
    jump: 2
    OR: 22
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 8
  - name: Mfiondu Kabengele
    position: PF
    games: 4
    starts: 0
    minutes: 9
    leeway: -2
    2PT: 41
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 3
    OR: 31
    DR: 5
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 5
  - name: Justin Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 11.5
    leeway: -2
    2PT: 32
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 5
    assists: 5
    jump: 2
    OR: 25
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 10
