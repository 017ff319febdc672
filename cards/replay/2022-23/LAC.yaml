format: 1
for: replay
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.5
home edge: 2.5
swing bonus: -2
stays: Moses Brown (1 of 2), Mason Plumlee (2 of 2), Bones Hyland (2 of 2), Reggie Jackson (1 of 2), Eric Gordon (2 of 2), Luke Kennard (1 of 2), Russell Westbrook (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 12
players:
  - name: Ivica Zubac
    position: C
    games: 76
    starts: 76
    minutes: 28.6
    leeway: -1
    GO-TO: none
    2PT: 44
    3PT: 11
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 5
    assists: 2
    jump: 5
    OR: 43
    DR: 6
    strays: 21
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 3
    help fouls: 9
    blocks: 1
    help blocks: 14
    usage: 17
    long shots: 0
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
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 9
    jump: 3
    OR: 14
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 25
    long shots: 10.3
  - name: Terance Mann
    position: SG
    games: 81
    starts: 36
    minutes: 23.1
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 54
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 2
    OR: 24
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 3
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 18
    long shots: 5
  - name: Marcus Morris
    position: PF
    games: 65
    starts: 65
    minutes: 28.1
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 2
    OR: 13
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 5
    usage: 22
    long shots: 7.9
  - name: Kawhi Leonard
    position: SF
    games: 52
    starts: 50
    minutes: 33.6
    leeway: -2
    GO-TO: 1
    2PT: 42
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 3
    ballhandling: 5
    giveaways: 5
    assists: 6
    jump: 3
    OR: 21
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 9
    help fouls: 3
    blocks: 0
    help blocks: 8
    usage: 20
    long shots: 6.7
  - name: Nicolas Batum
    position: PF
    games: 78
    starts: 19
    minutes: 21.9
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 3
    OR: 21
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 3
    help fouls: 9
    blocks: 1
    help blocks: 5
    usage: 12
    long shots: 8.7
  - name: Norman Powell
    position: SG
    games: 60
    starts: 8
    minutes: 26.1
    leeway: -1
    GO-TO: 2
    2PT: 41
    3PT: 33
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 20
    long shots: 8.5
  - name: Reggie Jackson
    position: PG
    games: 52
    starts: 38
    minutes: 25.7
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 2
    giveaways: 7
    assists: 7
    jump: 1
    OR: 14
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 22
    long shots: 7.6
  - name: Robert Covington
    position: PF
    games: 48
    starts: 0
    minutes: 16.2
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 4
    jump: 3
    OR: 22
    DR: 4
    strays: 5
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 11
    help fouls: 13
    blocks: 1
    help blocks: 15
    usage: 22
    long shots: 7.9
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
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 14
    jump: 2
    OR: 15
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 8
    usage: 23
    long shots: 6.5
  - name: Luke Kennard
    position: SG
    games: 35
    starts: 11
    minutes: 20.7
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 2
    OR: 12
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 17
    long shots: 8.2
  - name: Russell Westbrook
    position: PG
    games: 21
    starts: 21
    minutes: 30.2
    leeway: 4
    GO-TO: 3
    2PT: 41
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 13
    assists: 14
    jump: 2
    OR: 26
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 8
    usage: 24
    long shots: 5.1
  - name: Amir Coffey
    position: SF
    games: 50
    starts: 9
    minutes: 12.5
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 3
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 1
    OR: 21
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 1
    help fouls: 9
    blocks: 0
    help blocks: 4
    usage: 12
    long shots: 2.9
  - name: Eric Gordon
    position: SG
    games: 22
    starts: 11
    minutes: 24.9
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 1
    OR: 12
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 21
    long shots: 9
  - name: Mason Plumlee
    position: C
    games: 23
    starts: 4
    minutes: 19.9
    leeway: 3
    GO-TO: none
    2PT: 46
    3PT: 11
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 1
    giveaways: 8
    assists: 5
    jump: 5
    OR: 34
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 1
    help blocks: 5
    usage: 21
    long shots: 0
  - name: Moses Brown
    position: C
    games: 34
    starts: 1
    minutes: 8.5
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 11
    FT: 36
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 6
    ballhandling: 4
    giveaways: 2
    assists: 1
    jump: 5
    OR: 66
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 2
    help blocks: 6
    usage: 32
    long shots: 0
  - name: Bones Hyland
    position: PG
    games: 14
    starts: 0
    minutes: 18.9
    leeway: 3
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 11
    jump: 3
    OR: 24
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 11
    help fouls: 11
    blocks: 0
    help blocks: 2
    usage: 60
    long shots: 11.3
  - name: Brandon Boston Jr.
    position: SF
    games: 22
    starts: 1
    minutes: 11.3
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 2
    OR: 24
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 0
    usage: 80
    long shots: 4.7
  - name: Moussa Diabaté
    position: C
    games: 22
    starts: 1
    minutes: 8.9
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 1
    jump: 3
    OR: 62
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 6
    blocks: 2
    help blocks: 12
    usage: 18
    long shots: 0.4
  - name: Jason Preston
    position: PG
    games: 14
    starts: 0
    minutes: 8.9
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 24
    FT: 45
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 1
    giveaways: 12
    assists: 12
    jump: 2
    OR: 14
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 0
    usage: 19
    long shots: 5
  - name: Xavier Moon
    position: SG
    games: 4
    starts: 0
    minutes: 5
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 12
    assists: 11
    jump: 2
    OR: 14
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 8
    blocks: 0
    help blocks: 1
    usage: 22
    long shots: 2.1
