format: 1
for: replay
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
stays: Terrence Ross (1 of 2), Mo Bamba (1 of 2), R.J. Hampton (1 of 2), Goga Bitadze (2 of 2)
3PT defense: -1
technical: 4
home rating: 2
road rating: 0
walks: 11
players:
  - name: Franz Wagner
    position: SF
    games: 80
    starts: 80
    minutes: 32.6
    leeway: 2
    GO-TO: 3
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 6
    jump: 2
    OR: 16
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 25
  - name: Paolo Banchero
    position: PF
    games: 72
    starts: 72
    minutes: 33.8
    leeway: 2
    GO-TO: 2
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 4
    ballhandling: 3
    assists: 6
    jump: 3
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 24
  - name: Markelle Fultz
    position: PG
    games: 60
    starts: 60
    minutes: 29.6
    leeway: 2
    2PT: 41
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 4
    assists: 11
    jump: 2
    OR: 23
    DR: 5
    Column 1: 4
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 26
  - name: Wendell Carter Jr.
    position: C
    games: 57
    starts: 54
    minutes: 29.6
    leeway: 1
    GO-TO: 3
    2PT: 42
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 4
    OR: 31
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Cole Anthony
    position: PG
    games: 60
    starts: 4
    minutes: 25.9
    leeway: -1
    GO-TO: 3
    2PT: 34
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 8
    jump: 3
    OR: 21
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Bol Bol
    position: PF
    games: 70
    starts: 33
    minutes: 21.5
    leeway: 1
    2PT: 43
    3PT: 23
    FT: 53
    Column 2: 1-4
    threes: 1
    draws fouls: 2
    ballhandling: 3
    assists: 3
    jump: 4
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 4
    usage: 24
  - name: Jalen Suggs
    position: SG
    games: 53
    starts: 19
    minutes: 23.5
    leeway: 1
    2PT: 35
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 25
    DR: 4
    Column 1: 3
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Gary Harris
    position: SG
    games: 48
    starts: 42
    minutes: 24.7
    leeway: 1
    2PT: 34
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 1
    OR: 15
    DR: 3
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 9
  - name: Moritz Wagner
    position: C
    games: 57
    starts: 18
    minutes: 19.5
    leeway: 0
    GO-TO: 3
    2PT: 42
    3PT: 25
    FT: 56
    Column 2: 1-4
    threes: 3
    draws fouls: 4
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 25
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 23
  - name: Terrence Ross
    position: SG
    games: 42
    starts: 9
    minutes: 22.5
    leeway: 0
    2PT: 34
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 4
    draws fouls: 0
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 13
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 23
  - name: Caleb Houstan
    position: SF
    games: 51
    starts: 4
    minutes: 15.9
    leeway: 0
    2PT: 31
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 23
    DR: 4
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 5
  - name: Mo Bamba
    position: C
    games: 40
    starts: 6
    minutes: 17
    leeway: 1
    2PT: 34
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 4
    OR: 26
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 3
    usage: 24
  - name: Chuma Okeke
    position: SF
    games: 27
    starts: 8
    minutes: 19.2
    leeway: 0
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 25
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 9
  - name: Kevon Harris
    position: SG
    games: 34
    starts: 0
    minutes: 13.4
    leeway: -1
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 2
    jump: 2
    OR: 32
    DR: 5
    Column 1: 4
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 14
  - name: Admiral Schofield
    position: PF
    games: 37
    starts: 0
    minutes: 12.2
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 61
    Column 2: 1-4
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 23
    DR: 4
    Column 1: 4
    Column 4: 5
    Column 6: 1
    blocks: 1
    usage: 22
  - name: R.J. Hampton
    position: SG
    games: 26
    starts: 0
    minutes: 13.9
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 4
    blocks: 1
    usage: 22
  - name: Goga Bitadze
    position: C
    games: 17
    starts: 1
    minutes: 15
    leeway: -1
    2PT: 42
    3PT: 24
    FT: 51
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 5
    OR: 43
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 3
    usage: 25
  - name: Jonathan Isaac
    position: PF
    games: 11
    starts: 0
    minutes: 11.3
    leeway: 0
    2PT: 33
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 4
    OR: 34
    DR: 6
    Column 1: 2
    Column 4: 1
    Column 6: 4
    blocks: 2
    usage: 31
  - name: Michael Carter-Williams
    position: PG
    games: 4
    starts: 0
    minutes: 11
    leeway: -1
    2PT: 34
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 3
    assists: 7
    jump: 2
    OR: 22
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 23
  - name: Jay Scrubb
    position: SG
    games: 2
    starts: 0
    minutes: 15
    leeway: -3
    2PT: 36
    3PT: 31
    FT: 52
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 21
    DR: 6
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 23
