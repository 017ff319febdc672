format: 1
for: replay
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
stays: Eric Gordon (1 of 2), Garrison Mathews (1 of 2), Bruno Fernando (1 of 2), Frank Kaminsky (2 of 2)
3PT defense: 1
technical: 4
home rating: 2
road rating: 0
runs: 11
players:
  - name: Jalen Green
    position: SG
    games: 76
    starts: 76
    minutes: 34.2
    leeway: 2
    GO-TO: 2
    2PT: 34
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 6
    jump: 2
    OR: 14
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 24
  - name: Jabari Smith Jr.
    position: PF
    games: 79
    starts: 79
    minutes: 31
    leeway: 1
    2PT: 34
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 2
    usage: 30
  - name: KJ Martin
    position: SF
    games: 82
    starts: 49
    minutes: 28
    leeway: 0
    2PT: 46
    3PT: 25
    FT: 51
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 26
    DR: 6
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Alperen Sengun
    position: C
    games: 75
    starts: 72
    minutes: 28.9
    leeway: 1
    GO-TO: 3
    2PT: 41
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 1
    draws fouls: 3
    ballhandling: 3
    assists: 8
    jump: 4
    OR: 41
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 25
  - name: Kevin Porter Jr.
    position: PG
    games: 59
    starts: 59
    minutes: 34.3
    leeway: 5
    GO-TO: 3
    2PT: 35
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 2
    assists: 9
    jump: 2
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 26
  - name: Tari Eason
    position: PF
    games: 82
    starts: 5
    minutes: 21.5
    leeway: 0
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 41
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 2
    usage: 26
  - name: Eric Gordon
    position: SG
    games: 47
    starts: 47
    minutes: 30.2
    leeway: 1
    2PT: 42
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 5
    jump: 1
    OR: 12
    DR: 3
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 25
  - name: Usman Garuba
    position: C
    games: 75
    starts: 1
    minutes: 12.9
    leeway: -1
    2PT: 41
    3PT: 31
    FT: 45
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 4
    OR: 43
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 2
    usage: 3
  - name: Daishen Nix
    position: PG
    games: 57
    starts: 7
    minutes: 16
    leeway: -1
    2PT: 31
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 1
    assists: 7
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 15
  - name: Josh Christopher
    position: SG
    games: 64
    starts: 2
    minutes: 12.3
    leeway: -1
    2PT: 42
    3PT: 23
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 3
    assists: 5
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 26
  - name: Jae'Sean Tate
    position: SF
    games: 31
    starts: 7
    minutes: 21.8
    leeway: 1
    2PT: 41
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 3
    assists: 7
    jump: 3
    OR: 26
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 25
  - name: Garrison Mathews
    position: SG
    games: 45
    starts: 0
    minutes: 13.4
    leeway: -1
    2PT: 34
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 0
    usage: 16
  - name: TyTy Washington Jr.
    position: PG
    games: 31
    starts: 2
    minutes: 14
    leeway: -2
    2PT: 35
    3PT: 23
    FT: 45
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 12
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 23
  - name: Bruno Fernando
    position: C
    games: 31
    starts: 4
    minutes: 11.7
    leeway: -1
    2PT: 36
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 4
    jump: 5
    OR: 42
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 4
    usage: 18
  - name: Boban Marjanović
    position: C
    games: 31
    starts: 0
    minutes: 5.5
    leeway: -1
    2PT: 44
    3PT: 11
    FT: 53
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 4
    OR: 34
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Frank Kaminsky
    position: C
    games: 10
    starts: 0
    minutes: 5.9
    leeway: -1
    2PT: 35
    3PT: 23
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 5
    assists: 8
    jump: 3
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 2
    usage: 16
  - name: Trevor Hudgins
    position: PG
    games: 5
    starts: 0
    minutes: 5.6
    leeway: -1
    2PT: 35
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 6
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 21
    DR: 5
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 16
  - name: Darius Days
    position: SF
    games: 4
    starts: 0
    minutes: 6.3
    leeway: -1
    2PT: 43
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 32
