format: 1
for: replay
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
stays: Will Barton (1 of 2), Rui Hachimura (1 of 2), Kendrick Nunn (2 of 2), Jamaree Bouyea (2 of 2)
3PT defense: 0
technical: 4
home rating: 2
road rating: 0
walks: 12
players:
  - name: Kyle Kuzma
    position: PF
    games: 64
    starts: 64
    minutes: 35
    leeway: 3
    GO-TO: 2
    2PT: 42
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 6
    jump: 3
    OR: 15
    DR: 6
    Column 1: 4
    Column 4: 5
    Column 6: 4
    blocks: 1
    usage: 26
  - name: Kristaps Porziņģis
    position: C
    games: 65
    starts: 65
    minutes: 32.6
    leeway: 2
    GO-TO: 1
    2PT: 35
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 4
    OR: 24
    DR: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    blocks: 3
    usage: 31
  - name: Corey Kispert
    position: SF
    games: 74
    starts: 45
    minutes: 28.3
    leeway: -1
    2PT: 43
    3PT: 33
    FT: 56
    Column 2: 1-4
    threes: 5
    draws fouls: 1
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 14
    DR: 4
    Column 1: 4
    Column 4: 5
    Column 6: 4
    blocks: 0
    usage: 15
  - name: Deni Avdija
    position: SF
    games: 76
    starts: 40
    minutes: 26.6
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 5
    jump: 3
    OR: 23
    DR: 6
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 20
  - name: Monte Morris
    position: PG
    games: 62
    starts: 61
    minutes: 27.3
    leeway: 0
    2PT: 42
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 10
    jump: 2
    OR: 14
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 21
  - name: Bradley Beal
    position: SG
    games: 50
    starts: 50
    minutes: 33.5
    leeway: 3
    GO-TO: 1
    2PT: 42
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 10
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 30
  - name: Daniel Gafford
    position: C
    games: 78
    starts: 47
    minutes: 20.6
    leeway: 2
    2PT: 53
    3PT: 11
    FT: 51
    Column 2: 1-4
    threes: 0
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 4
    OR: 41
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    blocks: 4
    usage: 20
  - name: Delon Wright
    position: PG
    games: 50
    starts: 14
    minutes: 24.4
    leeway: 0
    2PT: 35
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 8
    jump: 2
    OR: 26
    DR: 5
    Column 1: 3
    Column 4: 1
    Column 6: 5
    blocks: 1
    usage: 12
  - name: Jordan Goodwin
    position: PG
    games: 62
    starts: 7
    minutes: 17.8
    leeway: 0
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 3
    assists: 8
    jump: 3
    OR: 31
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 1
    usage: 23
  - name: Will Barton
    position: SG
    games: 40
    starts: 0
    minutes: 19.6
    leeway: -1
    2PT: 26
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 14
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 5
    blocks: 1
    usage: 29
  - name: Rui Hachimura
    position: PF
    games: 30
    starts: 0
    minutes: 24.3
    leeway: 1
    GO-TO: 3
    2PT: 42
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    blocks: 1
    usage: 25
  - name: Anthony Gill
    position: PF
    games: 59
    starts: 8
    minutes: 10.6
    leeway: -1
    2PT: 43
    3PT: 21
    FT: 52
    Column 2: 1-4
    threes: 2
    draws fouls: 4
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 25
    DR: 4
    Column 1: 4
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 9
  - name: Taj Gibson
    position: C
    games: 49
    starts: 2
    minutes: 9.8
    leeway: -1
    2PT: 42
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 3
    OR: 26
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 1
    usage: 20
  - name: Kendrick Nunn
    position: SG
    games: 31
    starts: 0
    minutes: 14.1
    leeway: 0
    2PT: 35
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 3
    assists: 7
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 40
  - name: Johnny Davis
    position: SG
    games: 28
    starts: 5
    minutes: 15.1
    leeway: -1
    2PT: 35
    3PT: 24
    FT: 43
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 21
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 29
  - name: Quenton Jackson
    position: PG
    games: 9
    starts: 0
    minutes: 15
    leeway: -1
    2PT: 36
    3PT: 22
    FT: 54
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 23
  - name: Xavier Cooks
    position: PF
    games: 10
    starts: 1
    minutes: 12.6
    leeway: -1
    2PT: 42
    3PT: 25
    FT: 43
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 2
    assists: 3
    jump: 4
    OR: 36
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 16
  - name: Jay Huff
    position: C
    games: 7
    starts: 0
    minutes: 13.6
    leeway: -1
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 3
    ballhandling: 3
    assists: 5
    jump: 3
    OR: 24
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 31
  - name: Isaiah Todd
    position: PF
    games: 6
    starts: 1
    minutes: 10.2
    leeway: -2
    2PT: 31
    3PT: 23
    FT: 55
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 5
  - name: Devon Dotson
    position: PG
    games: 6
    starts: 0
    minutes: 8.8
    leeway: -1
    2PT: 31
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 3
    assists: 6
    jump: 3
    OR: 36
    DR: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    blocks: 1
    usage: 2
  - name: Vernon Carey Jr.
    position: C
    games: 11
    starts: 0
    minutes: 2.5
    leeway: -1
    2PT: 34
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    draws fouls: 1
    ballhandling: 3
    assists: 5
    jump: 3
    OR: 25
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 7
  - name: Jamaree Bouyea
    position: PG
    games: 1
    starts: 0
    minutes: 6
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 23
    DR: 6
    Column 1: 4
    Column 4: 5
    Column 6: 3
    blocks: 1
    usage: 5
  - name: Jordan Schakel
    position: SF
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    2PT: 35
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    draws fouls: 1
    ballhandling: 3
    assists: 5
    jump: 2
    OR: 22
    DR: 5
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 21
