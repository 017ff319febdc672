format: 1
for: replay
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
stays: Kevin Love (1 of 2), Danny Green (2 of 2)
3PT defense: 1
technical: 4
home rating: 2
road rating: 0
walks: 14
players:
  - name: Evan Mobley
    position: PF
    games: 79
    starts: 79
    minutes: 34.4
    leeway: 3
    2PT: 42
    3PT: 22
    FT: 46
    Column 2: 1-4
    threes: 1
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 4
    OR: 31
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 25
  - name: Darius Garland
    position: PG
    games: 69
    starts: 69
    minutes: 35.5
    leeway: 5
    GO-TO: 2
    2PT: 35
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 12
    jump: 1
    OR: 13
    DR: 3
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 24
  - name: Donovan Mitchell
    position: SG
    games: 68
    starts: 68
    minutes: 35.8
    leeway: 3
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 8
    jump: 2
    OR: 21
    DR: 5
    Column 1: 1
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 31
  - name: Caris LeVert
    position: SG
    games: 74
    starts: 30
    minutes: 30.2
    leeway: 2
    2PT: 33
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 7
    jump: 2
    OR: 16
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Jarrett Allen
    position: C
    games: 68
    starts: 68
    minutes: 32.6
    leeway: 3
    2PT: 45
    3PT: 11
    FT: 52
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 36
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 22
  - name: Isaac Okoro
    position: SF
    games: 76
    starts: 46
    minutes: 21.7
    leeway: 0
    2PT: 41
    3PT: 31
    FT: 53
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 21
    DR: 4
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 10
  - name: Cedi Osman
    position: SF
    games: 77
    starts: 2
    minutes: 20.1
    leeway: -1
    2PT: 33
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 14
    DR: 5
    Column 1: 2
    Column 4: 5
    Column 6: 3
    blocks: 0
    usage: 25
  - name: Lamar Stevens
    position: SF
    games: 62
    starts: 25
    minutes: 18.1
    leeway: -1
    2PT: 36
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 3
    OR: 24
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 12
  - name: Dean Wade
    position: PF
    games: 44
    starts: 13
    minutes: 20.3
    leeway: 0
    2PT: 43
    3PT: 31
    FT: 51
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 15
    DR: 5
    Column 1: 1
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 8
  - name: Kevin Love
    position: PF
    games: 41
    starts: 3
    minutes: 20
    leeway: 1
    2PT: 34
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 4
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Ricky Rubio
    position: PG
    games: 33
    starts: 2
    minutes: 17.2
    leeway: -1
    2PT: 32
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 10
    jump: 2
    OR: 15
    DR: 6
    Column 1: 1
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 22
  - name: Raul Neto
    position: PG
    games: 48
    starts: 1
    minutes: 10.5
    leeway: -1
    2PT: 43
    3PT: 25
    FT: 62
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 7
    jump: 2
    OR: 16
    DR: 4
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 11
  - name: Robin Lopez
    position: C
    games: 37
    starts: 2
    minutes: 8.1
    leeway: -1
    2PT: 43
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 2
    assists: 3
    jump: 3
    OR: 31
    DR: 4
    Column 1: 2
    Column 4: 5
    Column 6: 1
    blocks: 1
    usage: 13
  - name: Mamadi Diakite
    position: C
    games: 22
    starts: 2
    minutes: 8
    leeway: -2
    2PT: 43
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 3
    draws fouls: 0
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 22
    DR: 5
    Column 1: 2
    Column 4: 5
    Column 6: 1
    blocks: 2
    usage: 24
  - name: Danny Green
    position: SG
    games: 8
    starts: 0
    minutes: 11.9
    leeway: -2
    2PT: 44
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 21
    DR: 5
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 29
  - name: Isaiah Mobley
    position: PF
    games: 12
    starts: 0
    minutes: 7
    leeway: -1
    2PT: 35
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 3
    OR: 22
    DR: 6
    Column 1: 1
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 15
  - name: Sam Merrill
    position: SG
    games: 5
    starts: 0
    minutes: 11.8
    leeway: -2
    2PT: 35
    3PT: 25
    FT: 55
    Column 2: 1-4
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 16
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 21
  - name: Dylan Windler
    position: SF
    games: 3
    starts: 0
    minutes: 3.3
    leeway: -1
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 22
    DR: 5
    Column 1: 1
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 21
