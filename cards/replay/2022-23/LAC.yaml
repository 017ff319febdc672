format: 1
for: replay
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
stays: Reggie Jackson (1 of 2), Luke Kennard (1 of 2), Russell Westbrook (2 of 2), Eric Gordon (2 of 2), Mason Plumlee (2 of 2), Moses Brown (1 of 2), Bones Hyland (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
walks: 13
players:
  - name: Ivica Zubac
    position: C
    games: 76
    starts: 76
    minutes: 28.6
    leeway: 0
    2PT: 44
    3PT: 11
    FT: 51
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 2
    jump: 5
    OR: 42
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 3
    usage: 18
  - name: Paul George
    position: SF
    games: 56
    starts: 56
    minutes: 34.6
    leeway: 2
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 9
    jump: 3
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 27
  - name: Terance Mann
    position: SG
    games: 81
    starts: 36
    minutes: 23.1
    leeway: 1
    2PT: 42
    3PT: 32
    FT: 54
    Column 2: 1-4
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 24
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 21
  - name: Marcus Morris
    position: PF
    games: 65
    starts: 65
    minutes: 28.1
    leeway: -1
    2PT: 34
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 4
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 13
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Kawhi Leonard
    position: SF
    games: 52
    starts: 50
    minutes: 33.6
    leeway: 0
    GO-TO: 1
    2PT: 42
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 7
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    blocks: 1
    usage: 24
  - name: Nicolas Batum
    position: PF
    games: 78
    starts: 19
    minutes: 21.9
    leeway: 0
    2PT: 43
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 21
    DR: 5
    Column 1: 2
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 9
  - name: Norman Powell
    position: SG
    games: 60
    starts: 8
    minutes: 26.1
    leeway: -1
    GO-TO: 2
    2PT: 41
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 3
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 14
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 23
  - name: Reggie Jackson
    position: PG
    games: 52
    starts: 38
    minutes: 25.7
    leeway: -1
    2PT: 34
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 7
    jump: 1
    OR: 14
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 25
  - name: Robert Covington
    position: PF
    games: 48
    starts: 0
    minutes: 16.2
    leeway: -1
    2PT: 36
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 21
    DR: 6
    Column 1: 2
    Column 4: 2
    Column 6: 2
    blocks: 2
    usage: 23
  - name: John Wall
    position: PG
    games: 34
    starts: 3
    minutes: 22.2
    leeway: -1
    GO-TO: 3
    2PT: 33
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 13
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 25
  - name: Luke Kennard
    position: SG
    games: 35
    starts: 11
    minutes: 20.7
    leeway: -1
    2PT: 35
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 13
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 18
  - name: Russell Westbrook
    position: PG
    games: 21
    starts: 21
    minutes: 30.2
    leeway: 5
    GO-TO: 3
    2PT: 42
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 3
    assists: 14
    jump: 2
    OR: 25
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 4
    blocks: 1
    usage: 24
  - name: Amir Coffey
    position: SF
    games: 50
    starts: 9
    minutes: 12.5
    leeway: -1
    2PT: 32
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 2
    draws fouls: 3
    ballhandling: 3
    assists: 4
    jump: 1
    OR: 16
    DR: 3
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 12
  - name: Eric Gordon
    position: SG
    games: 22
    starts: 11
    minutes: 24.9
    leeway: 4
    2PT: 41
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 1
    OR: 13
    DR: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 23
  - name: Mason Plumlee
    position: C
    games: 23
    starts: 4
    minutes: 19.9
    leeway: 3
    2PT: 46
    3PT: 11
    FT: 54
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 2
    assists: 5
    jump: 5
    OR: 34
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 17
  - name: Moses Brown
    position: C
    games: 34
    starts: 1
    minutes: 8.5
    leeway: -1
    2PT: 43
    3PT: 11
    FT: 36
    Column 2: 1-4
    threes: 0
    draws fouls: 5
    ballhandling: 4
    assists: 1
    jump: 5
    OR: 56
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 1
    blocks: 2
    usage: 26
  - name: Bones Hyland
    position: PG
    games: 14
    starts: 0
    minutes: 18.9
    leeway: 3
    2PT: 33
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 10
    jump: 3
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 55
  - name: Brandon Boston Jr.
    position: SF
    games: 22
    starts: 1
    minutes: 11.3
    leeway: -1
    2PT: 32
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 5
    assists: 5
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 0
    usage: 56
  - name: Moussa Diabaté
    position: C
    games: 22
    starts: 1
    minutes: 8.9
    leeway: -2
    2PT: 36
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 3
    assists: 1
    jump: 3
    OR: 45
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 15
  - name: Jason Preston
    position: PG
    games: 14
    starts: 0
    minutes: 8.9
    leeway: -1
    2PT: 42
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 2
    assists: 10
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 21
  - name: Xavier Moon
    position: SG
    games: 4
    starts: 0
    minutes: 5
    leeway: -1
    2PT: 33
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 3
    assists: 8
    jump: 2
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 31
