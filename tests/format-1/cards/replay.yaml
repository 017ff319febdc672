# Ratings computed from Basketball-Reference season totals.
format: 1
for: replay
id: FRZ
name: Frozen Five
season: 2022-23
games: 82
drafted: no
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
runs: 11
players:
  - name: Jordan Poole
    position: PG
    games: 82
    starts: 43
    minutes: 30
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 4
    draws fouls: 3
    ballhandling: 3
    assists: 8
    jump: 1
    OR: 13
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 33
  - name: Draymond Green
    position: PF
    games: 73
    starts: 73
    minutes: 31.5
    leeway: 2
    2PT: 43
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 2
    draws fouls: 1
    ballhandling: 1
    assists: 10
    jump: 3
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 11
  - name: Klay Thompson
    position: SF
    games: 69
    starts: 69
    minutes: 33
    leeway: 1
    GO-TO: 2
    2PT: 34
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 14
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Kevon Looney
    position: C
    games: 82
    starts: 70
    minutes: 23.9
    leeway: 1
    2PT: 44
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 5
    OR: 46
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 8
  - name: Stephen Curry
    position: PG
    games: 56
    starts: 56
    minutes: 34.7
    leeway: 5
    GO-TO: 1
    2PT: 36
    3PT: 33
    FT: 63
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 11
    jump: 3
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 44
