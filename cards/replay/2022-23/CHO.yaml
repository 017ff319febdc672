format: 1
for: replay
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
stays: Mason Plumlee (1 of 2), Jalen McDaniels (1 of 2), Svi Mykhailiuk (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
players:
  - name: P.J. Washington
    position: PF
    games: 73
    starts: 73
    minutes: 32.6
    leeway: 1
    2PT: 41
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 26
  - name: Terry Rozier
    position: SG
    games: 63
    starts: 63
    minutes: 35.3
    leeway: 3
    GO-TO: 2
    2PT: 34
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 8
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 0
    usage: 27
  - name: Mason Plumlee
    position: C
    games: 56
    starts: 56
    minutes: 28.5
    leeway: 3
    2PT: 46
    3PT: 11
    FT: 44
    Column 2: 1-4
    threes: 0
    draws fouls: 5
    ballhandling: 4
    assists: 7
    jump: 5
    OR: 41
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 16
  - name: Gordon Hayward
    position: SF
    games: 50
    starts: 50
    minutes: 31.5
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 7
    jump: 2
    OR: 14
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 27
  - name: Kelly Oubre Jr.
    position: SF
    games: 48
    starts: 40
    minutes: 32.3
    leeway: 2
    GO-TO: 2
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 22
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 26
  - name: Jalen McDaniels
    position: SF
    games: 56
    starts: 21
    minutes: 26.7
    leeway: 4
    2PT: 41
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 3
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 26
  - name: Dennis Smith Jr.
    position: PG
    games: 54
    starts: 15
    minutes: 25.7
    leeway: 0
    2PT: 35
    3PT: 22
    FT: 53
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 10
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 1
    usage: 21
  - name: LaMelo Ball
    position: PG
    games: 36
    starts: 36
    minutes: 35.2
    leeway: 5
    GO-TO: 2
    2PT: 32
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 14
    jump: 3
    OR: 21
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 29
  - name: Nick Richards
    position: C
    games: 65
    starts: 9
    minutes: 18.7
    leeway: -2
    2PT: 44
    3PT: 11
    FT: 53
    Column 2: 1-4
    threes: 0
    draws fouls: 5
    ballhandling: 4
    assists: 2
    jump: 5
    OR: 41
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    blocks: 4
    usage: 17
  - name: JT Thor
    position: PF
    games: 69
    starts: 8
    minutes: 14
    leeway: -2
    2PT: 35
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 16
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 2
    usage: 9
  - name: Théo Maledon
    position: PG
    games: 44
    starts: 7
    minutes: 19.4
    leeway: -2
    2PT: 34
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 9
    jump: 2
    OR: 14
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 16
  - name: Mark Williams
    position: C
    games: 43
    starts: 17
    minutes: 19.3
    leeway: -2
    2PT: 43
    3PT: 11
    FT: 51
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 4
    assists: 1
    jump: 5
    OR: 36
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 3
    usage: 22
  - name: Bryce McGowens
    position: SG
    games: 46
    starts: 7
    minutes: 17.1
    leeway: -2
    2PT: 33
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 16
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 14
  - name: Kai Jones
    position: C
    games: 46
    starts: 0
    minutes: 12
    leeway: -2
    2PT: 43
    3PT: 24
    FT: 53
    Column 2: 1-4
    threes: 2
    draws fouls: 1
    ballhandling: 2
    assists: 2
    jump: 3
    OR: 25
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 3
    usage: 9
  - name: James Bouknight
    position: SG
    games: 34
    starts: 0
    minutes: 15.1
    leeway: -3
    2PT: 32
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 14
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Svi Mykhailiuk
    position: SF
    games: 19
    starts: 8
    minutes: 22.5
    leeway: 2
    2PT: 35
    3PT: 32
    FT: 51
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 6
    jump: 2
    OR: 21
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 26
  - name: Cody Martin
    position: SF
    games: 7
    starts: 0
    minutes: 19.1
    leeway: -2
    2PT: 36
    3PT: 23
    FT: 46
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 24
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 9
  - name: Xavier Sneed
    position: SF
    games: 4
    starts: 0
    minutes: 12
    leeway: -2
    2PT: 41
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 5
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 13
  - name: Kobi Simmons
    position: SG
    games: 5
    starts: 0
    minutes: 5.6
    leeway: -1
    2PT: 35
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 3
    ballhandling: 3
    assists: 6
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 7
