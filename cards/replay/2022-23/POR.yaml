format: 1
for: replay
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
stays: Josh Hart (1 of 2), Matisse Thybulle (2 of 2), Cam Reddish (2 of 2), Kevin Knox (2 of 2), Gary Payton II (1 of 2), Ryan Arcidiacono (2 of 2)
3PT defense: 1
technical: 4
home rating: 2
road rating: 0
walks: 13
players:
  - name: Jerami Grant
    position: PF
    games: 63
    starts: 63
    minutes: 35.7
    leeway: 2
    GO-TO: 2
    2PT: 41
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 14
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 21
  - name: Anfernee Simons
    position: SG
    games: 62
    starts: 62
    minutes: 35
    leeway: 2
    GO-TO: 2
    2PT: 41
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 7
    jump: 1
    OR: 12
    DR: 3
    Column 1: 4
    Column 4: 5
    Column 6: 4
    blocks: 0
    usage: 23
  - name: Damian Lillard
    position: PG
    games: 58
    starts: 58
    minutes: 36.3
    leeway: 5
    GO-TO: 1
    2PT: 35
    3PT: 31
    FT: 63
    Column 2: 1-4
    threes: 4
    draws fouls: 4
    ballhandling: 4
    assists: 13
    jump: 2
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 48
  - name: Shaedon Sharpe
    position: SG
    games: 80
    starts: 15
    minutes: 22.2
    leeway: -1
    2PT: 35
    3PT: 31
    FT: 52
    Column 2: 1-4
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 23
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 32
  - name: Josh Hart
    position: SF
    games: 51
    starts: 51
    minutes: 33.4
    leeway: 1
    2PT: 41
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 6
    jump: 3
    OR: 26
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 11
  - name: Drew Eubanks
    position: C
    games: 78
    starts: 28
    minutes: 20.3
    leeway: 1
    2PT: 44
    3PT: 31
    FT: 46
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 4
    OR: 33
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 4
    usage: 11
  - name: Jusuf Nurkić
    position: C
    games: 52
    starts: 52
    minutes: 26.8
    leeway: -1
    2PT: 41
    3PT: 31
    FT: 46
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 3
    assists: 6
    jump: 5
    OR: 33
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 34
  - name: Trendon Watford
    position: PF
    games: 62
    starts: 12
    minutes: 19.1
    leeway: -1
    2PT: 42
    3PT: 32
    FT: 52
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 3
    assists: 6
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Nassir Little
    position: SF
    games: 54
    starts: 4
    minutes: 18.1
    leeway: -1
    2PT: 41
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 16
    DR: 5
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 23
  - name: Justise Winslow
    position: PF
    games: 29
    starts: 11
    minutes: 26.8
    leeway: -2
    2PT: 33
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 1
    draws fouls: 1
    ballhandling: 2
    assists: 6
    jump: 3
    OR: 25
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 1
    usage: 21
  - name: Jabari Walker
    position: SF
    games: 56
    starts: 0
    minutes: 11.1
    leeway: -1
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 34
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 21
  - name: Matisse Thybulle
    position: SG
    games: 22
    starts: 22
    minutes: 27.7
    leeway: 1
    2PT: 36
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 22
    DR: 5
    Column 1: 3
    Column 4: 1
    Column 6: 3
    blocks: 2
    usage: 10
  - name: Cam Reddish
    position: SF
    games: 20
    starts: 12
    minutes: 27.6
    leeway: 0
    2PT: 34
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 2
    OR: 15
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 30
  - name: Keon Johnson
    position: SG
    games: 40
    starts: 0
    minutes: 10.4
    leeway: -1
    2PT: 26
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 7
    jump: 2
    OR: 21
    DR: 4
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 36
  - name: Kevin Knox
    position: PF
    games: 21
    starts: 4
    minutes: 17.1
    leeway: 0
    2PT: 42
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 38
  - name: Gary Payton II
    position: SG
    games: 15
    starts: 1
    minutes: 17
    leeway: -1
    2PT: 36
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 3
    draws fouls: 1
    ballhandling: 2
    assists: 4
    jump: 2
    OR: 24
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 0
    usage: 9
  - name: John Butler
    position: C
    games: 19
    starts: 1
    minutes: 11.6
    leeway: -1
    2PT: 36
    3PT: 23
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 14
    DR: 3
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 2
    usage: 11
  - name: Skylar Mays
    position: PG
    games: 6
    starts: 6
    minutes: 31.5
    leeway: -4
    2PT: 41
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 13
    jump: 2
    OR: 15
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 46
  - name: Ryan Arcidiacono
    position: PG
    games: 9
    starts: 4
    minutes: 16.2
    leeway: 0
    2PT: 32
    3PT: 26
    FT: 53
    Column 2: 1-2
    threes: 4
    draws fouls: 0
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 13
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 3
  - name: Jeenathan Williams
    position: SG
    games: 5
    starts: 4
    minutes: 25.4
    leeway: -2
    2PT: 42
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 34
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 30
  - name: Shaquille Harrison
    position: SG
    games: 5
    starts: 0
    minutes: 24
    leeway: 0
    2PT: 35
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 11
    jump: 3
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 1
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Greg Brown III
    position: PF
    games: 16
    starts: 0
    minutes: 5.8
    leeway: -1
    2PT: 35
    3PT: 24
    FT: 42
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 3
    assists: 2
    jump: 3
    OR: 15
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 14
  - name: Justin Minaya
    position: SF
    games: 4
    starts: 0
    minutes: 22.3
    leeway: -4
    2PT: 33
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 11
  - name: Chance Comanche
    position: C
    games: 1
    starts: 0
    minutes: 21
    leeway: -4
    2PT: 36
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 23
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 4
    blocks: 2
    usage: 20
