format: 1
for: replay
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
stays: Malik Beasley (1 of 2), Mike Conley (1 of 2), Jarred Vanderbilt (1 of 2), Nickeil Alexander-Walker (1 of 2), Juan Toscano-Anderson (2 of 2), Damian Jones (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
players:
  - name: Lauri Markkanen
    position: PF
    games: 66
    starts: 66
    minutes: 34.4
    leeway: 1
    GO-TO: 1
    2PT: 36
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 1
    usage: 24
  - name: Jordan Clarkson
    position: SG
    games: 61
    starts: 61
    minutes: 32.6
    leeway: 3
    GO-TO: 2
    2PT: 42
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 8
    jump: 2
    OR: 23
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 27
  - name: Kelly Olynyk
    position: C
    games: 68
    starts: 68
    minutes: 28.6
    leeway: 1
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 2
    assists: 6
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 23
  - name: Walker Kessler
    position: C
    games: 74
    starts: 40
    minutes: 23
    leeway: 0
    2PT: 51
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 2
    jump: 5
    OR: 46
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 3
    blocks: 6
    usage: 14
  - name: Malik Beasley
    position: SG
    games: 55
    starts: 13
    minutes: 26.8
    leeway: 3
    2PT: 35
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 6
    draws fouls: 0
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 15
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 32
  - name: Talen Horton-Tucker
    position: SG
    games: 65
    starts: 20
    minutes: 20.2
    leeway: 0
    GO-TO: 3
    2PT: 35
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 3
    assists: 10
    jump: 2
    OR: 22
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Mike Conley
    position: PG
    games: 43
    starts: 42
    minutes: 29.7
    leeway: 4
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 3
    assists: 12
    jump: 1
    OR: 14
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Jarred Vanderbilt
    position: PF
    games: 52
    starts: 41
    minutes: 24.1
    leeway: 4
    2PT: 42
    3PT: 25
    FT: 46
    Column 2: 1-4
    threes: 1
    draws fouls: 2
    ballhandling: 3
    assists: 6
    jump: 4
    OR: 35
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 16
  - name: Ochai Agbaji
    position: SG
    games: 59
    starts: 22
    minutes: 20.5
    leeway: -2
    2PT: 42
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 23
    DR: 3
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Collin Sexton
    position: PG
    games: 48
    starts: 15
    minutes: 23.9
    leeway: 0
    GO-TO: 2
    2PT: 42
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 3
    assists: 7
    jump: 1
    OR: 22
    DR: 3
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 0
    usage: 21
  - name: Rudy Gay
    position: PF
    games: 56
    starts: 0
    minutes: 14.6
    leeway: -1
    2PT: 34
    3PT: 24
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Simone Fontecchio
    position: SF
    games: 52
    starts: 6
    minutes: 14.7
    leeway: -1
    2PT: 32
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 23
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 26
  - name: Kris Dunn
    position: PG
    games: 22
    starts: 3
    minutes: 25.8
    leeway: 1
    GO-TO: 3
    2PT: 42
    3PT: 33
    FT: 54
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 11
    jump: 3
    OR: 14
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Nickeil Alexander-Walker
    position: SG
    games: 36
    starts: 3
    minutes: 14.7
    leeway: 1
    2PT: 34
    3PT: 32
    FT: 51
    Column 2: 1-4
    threes: 4
    draws fouls: 1
    ballhandling: 2
    assists: 7
    jump: 2
    OR: 14
    DR: 5
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 26
  - name: Udoka Azubuike
    position: C
    games: 36
    starts: 4
    minutes: 10
    leeway: -2
    2PT: 51
    3PT: 11
    FT: 35
    Column 2: 1-5
    threes: 0
    draws fouls: 2
    ballhandling: 2
    assists: 2
    jump: 4
    OR: 32
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 2
    usage: 10
  - name: Juan Toscano-Anderson
    position: SF
    games: 22
    starts: 2
    minutes: 15.2
    leeway: -3
    2PT: 36
    3PT: 23
    FT: 55
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 3
    assists: 5
    jump: 3
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 4
  - name: Damian Jones
    position: C
    games: 19
    starts: 0
    minutes: 15.8
    leeway: -3
    2PT: 44
    3PT: 35
    FT: 54
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 2
    assists: 2
    jump: 3
    OR: 31
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 2
    usage: 2
  - name: Johnny Juzang
    position: SG
    games: 18
    starts: 0
    minutes: 12.9
    leeway: -2
    2PT: 35
    3PT: 23
    FT: 46
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 31
  - name: Luka Šamanić
    position: PF
    games: 7
    starts: 4
    minutes: 23
    leeway: -2
    2PT: 41
    3PT: 24
    FT: 52
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 5
    jump: 3
    OR: 12
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 28
  - name: Leandro Bolmaro
    position: SF
    games: 14
    starts: 0
    minutes: 4.9
    leeway: -1
    2PT: 32
    3PT: 24
    FT: 53
    Column 2: 1-2
    threes: 1
    draws fouls: 1
    ballhandling: 3
    assists: 4
    jump: 2
    OR: 24
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 1
  - name: Micah Potter
    position: PF
    games: 7
    starts: 0
    minutes: 7.4
    leeway: -1
    2PT: 35
    3PT: 32
    FT: 53
    Column 2: 1-4
    threes: 3
    draws fouls: 1
    ballhandling: 3
    assists: 4
    jump: 3
    OR: 22
    DR: 6
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 26
  - name: Jarrell Brantley
    position: PF
    games: 4
    starts: 0
    minutes: 9.8
    leeway: -2
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-4
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 16
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 28
  - name: Frank Jackson
    position: PG
    games: 1
    starts: 0
    minutes: 5
    leeway: -1
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 1
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 3
    OR: 26
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 10
