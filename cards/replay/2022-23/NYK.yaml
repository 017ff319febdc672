format: 1
for: replay
id: NYK
name: New York Knicks
season: 2022-23
games: 82
stays: Josh Hart (2 of 2), Cam Reddish (1 of 2), Svi Mykhailiuk (1 of 2), Ryan Arcidiacono (1 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
walks: 12
players:
  - name: Julius Randle
    position: PF
    games: 77
    starts: 77
    minutes: 35.5
    leeway: 5
    GO-TO: 1
    2PT: 42
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 7
    jump: 4
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 38
  - name: RJ Barrett
    position: SG
    games: 73
    starts: 73
    minutes: 33.9
    leeway: 3
    GO-TO: 2
    2PT: 35
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 0
    usage: 34
  - name: Jalen Brunson
    position: PG
    games: 68
    starts: 68
    minutes: 35
    leeway: 4
    GO-TO: 1
    2PT: 41
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 5
    assists: 10
    jump: 2
    OR: 14
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 36
  - name: Immanuel Quickley
    position: SG
    games: 81
    starts: 21
    minutes: 28.9
    leeway: 1
    GO-TO: 3
    2PT: 36
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 6
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 0
    usage: 28
  - name: Quentin Grimes
    position: SG
    games: 71
    starts: 66
    minutes: 29.9
    leeway: 2
    2PT: 42
    3PT: 32
    FT: 55
    Column 2: 1-4
    threes: 5
    draws fouls: 1
    ballhandling: 5
    assists: 4
    jump: 2
    OR: 15
    DR: 4
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 18
  - name: Isaiah Hartenstein
    position: C
    games: 82
    starts: 8
    minutes: 19.8
    leeway: 0
    2PT: 36
    3PT: 22
    FT: 51
    Column 2: 1-4
    threes: 1
    draws fouls: 2
    ballhandling: 3
    assists: 3
    jump: 5
    OR: 43
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 3
    usage: 8
  - name: Mitchell Robinson
    position: C
    games: 59
    starts: 58
    minutes: 27
    leeway: 2
    2PT: 45
    3PT: 11
    FT: 36
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 2
    jump: 5
    OR: 53
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 1
    blocks: 4
    usage: 5
  - name: Obi Toppin
    position: PF
    games: 67
    starts: 5
    minutes: 15.7
    leeway: 0
    2PT: 35
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 5
    draws fouls: 1
    ballhandling: 5
    assists: 3
    jump: 3
    OR: 15
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 29
  - name: Jericho Sims
    position: C
    games: 52
    starts: 16
    minutes: 15.6
    leeway: 0
    2PT: 46
    3PT: 11
    FT: 53
    Column 2: 1-5
    threes: 0
    draws fouls: 2
    ballhandling: 3
    assists: 2
    jump: 4
    OR: 41
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 2
    usage: 1
  - name: Miles McBride
    position: PG
    games: 64
    starts: 2
    minutes: 11.9
    leeway: -1
    2PT: 33
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 1
    OR: 14
    DR: 3
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 1
    usage: 14
  - name: Josh Hart
    position: SF
    games: 25
    starts: 1
    minutes: 30
    leeway: 2
    2PT: 41
    3PT: 34
    FT: 54
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 6
    jump: 3
    OR: 26
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 11
  - name: Evan Fournier
    position: SG
    games: 27
    starts: 7
    minutes: 17
    leeway: -1
    2PT: 31
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 13
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 26
  - name: Cam Reddish
    position: SF
    games: 20
    starts: 8
    minutes: 21.9
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 61
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 1
    OR: 14
    DR: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Derrick Rose
    position: PG
    games: 27
    starts: 0
    minutes: 12.5
    leeway: -1
    2PT: 33
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 7
    jump: 2
    OR: 16
    DR: 5
    Column 1: 2
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 37
  - name: Svi Mykhailiuk
    position: SF
    games: 13
    starts: 0
    minutes: 3.1
    leeway: -1
    2PT: 32
    3PT: 31
    FT: 51
    Column 2: 1-3
    threes: 6
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 18
  - name: Ryan Arcidiacono
    position: PG
    games: 11
    starts: 0
    minutes: 2.4
    leeway: 0
    2PT: 32
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 2
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 3
  - name: Trevor Keels
    position: SG
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 15
