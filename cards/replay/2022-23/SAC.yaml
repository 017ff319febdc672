format: 1
for: replay
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
stays: Kessler Edwards (2 of 2)
3PT defense: 1
technical: 4
home rating: 2
road rating: 0
walks: 11
players:
  - name: Domantas Sabonis
    position: C
    games: 79
    starts: 79
    minutes: 34.6
    leeway: 4
    GO-TO: 3
    2PT: 44
    3PT: 31
    FT: 53
    Column 2: 1-4
    threes: 1
    draws fouls: 4
    ballhandling: 3
    assists: 11
    jump: 5
    OR: 35
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Harrison Barnes
    position: PF
    games: 82
    starts: 82
    minutes: 32.5
    leeway: 1
    2PT: 42
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 4
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 0
    usage: 23
  - name: De'Aaron Fox
    position: PG
    games: 73
    starts: 73
    minutes: 33.4
    leeway: 4
    GO-TO: 1
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 11
    jump: 2
    OR: 14
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 26
  - name: Keegan Murray
    position: SF
    games: 80
    starts: 78
    minutes: 29.8
    leeway: 1
    2PT: 36
    3PT: 33
    FT: 54
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 22
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 22
  - name: Kevin Huerter
    position: SG
    games: 75
    starts: 75
    minutes: 29.4
    leeway: 1
    GO-TO: 3
    2PT: 36
    3PT: 32
    FT: 52
    Column 2: 1-4
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Malik Monk
    position: SG
    games: 77
    starts: 0
    minutes: 22.3
    leeway: 2
    GO-TO: 2
    2PT: 42
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 9
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Davion Mitchell
    position: PG
    games: 80
    starts: 9
    minutes: 18.1
    leeway: 2
    2PT: 35
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 6
    jump: 1
    OR: 13
    DR: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 19
  - name: Trey Lyles
    position: PF
    games: 74
    starts: 0
    minutes: 16.9
    leeway: 0
    2PT: 35
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Terence Davis
    position: SG
    games: 64
    starts: 5
    minutes: 13.1
    leeway: 0
    2PT: 41
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 1
    usage: 25
  - name: Chimezie Metu
    position: PF
    games: 66
    starts: 0
    minutes: 10.4
    leeway: 0
    2PT: 44
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 26
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 22
  - name: Richaun Holmes
    position: C
    games: 42
    starts: 1
    minutes: 8.3
    leeway: -1
    2PT: 41
    3PT: 32
    FT: 54
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 32
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 1
    blocks: 2
    usage: 18
  - name: Kessler Edwards
    position: SF
    games: 22
    starts: 3
    minutes: 13.9
    leeway: 0
    2PT: 43
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 26
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 1
    usage: 8
  - name: KZ Okpala
    position: PF
    games: 35
    starts: 3
    minutes: 7.1
    leeway: -1
    2PT: 36
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 1
  - name: Matthew Dellavedova
    position: PG
    games: 32
    starts: 0
    minutes: 6.7
    leeway: -1
    2PT: 26
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 8
    jump: 1
    OR: 13
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 0
    usage: 9
  - name: Alex Len
    position: C
    games: 26
    starts: 2
    minutes: 6.2
    leeway: -1
    2PT: 41
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 2
    assists: 4
    jump: 5
    OR: 43
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 3
    usage: 9
  - name: PJ Dozier
    position: SF
    games: 16
    starts: 0
    minutes: 4.9
    leeway: -1
    2PT: 35
    3PT: 23
    FT: 53
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 6
    jump: 3
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 1
    usage: 15
  - name: Keon Ellis
    position: SG
    games: 16
    starts: 0
    minutes: 4.4
    leeway: -1
    2PT: 33
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 5
    draws fouls: 3
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 26
    DR: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    blocks: 1
    usage: 12
  - name: Neemias Queta
    position: C
    games: 5
    starts: 0
    minutes: 5.8
    leeway: -1
    2PT: 42
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 32
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 17
  - name: Chima Moneke
    position: SF
    games: 2
    starts: 0
    minutes: 4
    leeway: -1
    2PT: 35
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 3
    OR: 31
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 11
  - name: Deonte Burton
    position: PF
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 21
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 9
