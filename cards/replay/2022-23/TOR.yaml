format: 1
for: replay
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
stays: Jakob Poeltl (2 of 2), Will Barton (2 of 2), Justin Champagnie (1 of 2)
3PT defense: 1
technical: 4
home rating: 2
road rating: 0
walks: 12
players:
  - name: Scottie Barnes
    position: SF
    games: 77
    starts: 76
    minutes: 34.8
    leeway: 1
    2PT: 36
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 7
    jump: 3
    OR: 32
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 2
    usage: 28
  - name: Pascal Siakam
    position: PF
    games: 71
    starts: 71
    minutes: 37.4
    leeway: 4
    GO-TO: 2
    2PT: 41
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 5
    assists: 9
    jump: 3
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 24
  - name: Fred VanVleet
    position: PG
    games: 69
    starts: 69
    minutes: 36.7
    leeway: 4
    GO-TO: 3
    2PT: 33
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 10
    jump: 2
    OR: 13
    DR: 5
    Column 1: 2
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 25
  - name: OG Anunoby
    position: SF
    games: 67
    starts: 67
    minutes: 35.6
    leeway: 2
    2PT: 42
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 22
    DR: 5
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 1
    usage: 26
  - name: Gary Trent Jr.
    position: SG
    games: 66
    starts: 44
    minutes: 32.1
    leeway: -1
    GO-TO: 3
    2PT: 36
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 1
    OR: 13
    DR: 4
    Column 1: 2
    Column 4: 3
    Column 6: 4
    blocks: 0
    usage: 27
  - name: Chris Boucher
    position: PF
    games: 76
    starts: 0
    minutes: 20
    leeway: -1
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 3
    draws fouls: 2
    ballhandling: 5
    assists: 1
    jump: 4
    OR: 35
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    blocks: 3
    usage: 26
  - name: Precious Achiuwa
    position: C
    games: 55
    starts: 12
    minutes: 20.7
    leeway: -2
    2PT: 36
    3PT: 23
    FT: 51
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 4
    OR: 33
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 2
    usage: 26
  - name: Christian Koloko
    position: C
    games: 58
    starts: 19
    minutes: 13.8
    leeway: 0
    2PT: 36
    3PT: 23
    FT: 45
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 5
    assists: 2
    jump: 4
    OR: 35
    DR: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    blocks: 4
    usage: 5
  - name: Thaddeus Young
    position: PF
    games: 54
    starts: 9
    minutes: 14.7
    leeway: 0
    2PT: 43
    3PT: 23
    FT: 52
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 3
    OR: 33
    DR: 5
    Column 1: 2
    Column 4: 2
    Column 6: 1
    blocks: 0
    usage: 8
  - name: Jakob Poeltl
    position: C
    games: 26
    starts: 25
    minutes: 27.2
    leeway: 3
    2PT: 44
    3PT: 11
    FT: 43
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 5
    assists: 4
    jump: 5
    OR: 41
    DR: 6
    Column 1: 2
    Column 4: 3
    Column 6: 1
    blocks: 3
    usage: 26
  - name: Malachi Flynn
    position: PG
    games: 53
    starts: 2
    minutes: 13
    leeway: -1
    2PT: 25
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 5
    assists: 5
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 0
    usage: 17
  - name: Juancho Hernangómez
    position: PF
    games: 42
    starts: 10
    minutes: 14.6
    leeway: -1
    2PT: 41
    3PT: 23
    FT: 45
    Column 2: 1-4
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 21
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 3
  - name: Dalano Banton
    position: PG
    games: 31
    starts: 2
    minutes: 9
    leeway: -1
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 7
    jump: 3
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 1
    blocks: 3
    usage: 29
  - name: Jeff Dowtin
    position: PG
    games: 25
    starts: 0
    minutes: 10.4
    leeway: -2
    2PT: 36
    3PT: 26
    FT: 52
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 16
    DR: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 7
  - name: Will Barton
    position: SG
    games: 16
    starts: 2
    minutes: 13.2
    leeway: 0
    2PT: 31
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 5
    assists: 4
    jump: 2
    OR: 16
    DR: 5
    Column 1: 2
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 18
  - name: Khem Birch
    position: C
    games: 20
    starts: 0
    minutes: 8.1
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 0
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 22
    DR: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 7
  - name: Otto Porter Jr.
    position: SF
    games: 8
    starts: 2
    minutes: 18.3
    leeway: -2
    2PT: 35
    3PT: 25
    FT: 61
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 22
    DR: 5
    Column 1: 3
    Column 4: 1
    Column 6: 3
    blocks: 0
    usage: 14
  - name: Joe Wieskamp
    position: SF
    games: 9
    starts: 0
    minutes: 5.6
    leeway: -1
    2PT: 34
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 5
    assists: 3
    jump: 2
    OR: 15
    DR: 5
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 3
  - name: Ron Harper Jr.
    position: PF
    games: 9
    starts: 0
    minutes: 5.3
    leeway: -1
    2PT: 44
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 5
    assists: 4
    jump: 2
    OR: 22
    DR: 4
    Column 1: 3
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 16
  - name: Justin Champagnie
    position: SF
    games: 3
    starts: 0
    minutes: 3.7
    leeway: -1
    2PT: 41
    3PT: 11
    FT: 53
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 3
    OR: 23
    DR: 6
    Column 1: 2
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 25
