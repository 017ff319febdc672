format: 1
for: strat
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
stays: Devonte' Graham (1 of 2), Josh Richardson (2 of 2)
League FGA: 88.3
breaks: 38
players:
  - name: CJ McCollum
    position: PG
    games: 75
    starts: 75
    minutes: 35.3
    leeway: 5
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 11-12 | R 9-10
    Penetration: X 3, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 17 | Def 13
    shots: 19.4
    threes: 39
  - name: Trey Murphy III
    position: SF
    games: 79
    starts: 65
    minutes: 31
    leeway: 3
    Shooter: 1
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 5, 7 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 10-11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 11-12 | O 8 | R 9-10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-7 | F(1) 8-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 8 | Def 8
    shots: 11.8
    threes: 61
  - name: Jonas Valančiūnas
    position: C
    games: 79
    starts: 79
    minutes: 24.9
    leeway: 1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-6, 11 | O 9 | R 8, 10
    Penetration: X 3-6, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2, 5 | O 4 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 20 | Def 18
    shots: 15.4
    threes: 12
  - name: Herbert Jones
    position: PF
    games: 66
    starts: 66
    minutes: 29.6
    leeway: 3
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-4, 7 | O 11-12 | R 9-10
    Penetration: X 2, 4, 7 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 9-10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-9 | F(1) 10-15 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 11 | Def 6
    shots: 9.5
    threes: 32
  - name: Naji Marshall
    position: SF
    games: 77
    starts: 21
    minutes: 23.3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-5 | O 11-12 | R 9-10 | F(2) 2
    Penetration: X 4, 8 | O 12 | R 9-10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 6 | O 12 | R 9-10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 8 | Def 10
    shots: 11
    threes: 35
  - name: Brandon Ingram
    position: SF
    games: 45
    starts: 45
    minutes: 34.2
    leeway: 5
    Shooter: 3
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3-4, 6 | O 11-12 | R 9-10 | F(2) 2
    Penetration: X 5, 8 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8 | O 12 | R 9-10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 4 | Def 12
    shots: 20.5
    threes: 18
  - name: Larry Nance Jr.
    position: C
    games: 65
    starts: 1
    minutes: 21.2
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-6, 11-12 | O 9 | R 8, 10
    Penetration: X 3-6, 9, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 11 | X+F(1) 2
    Three: X 2-4, 11-12 | O 5 | R 9-10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-7 | F(1) 8-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 16 | Def 13
    shots: 7.2
    threes: 12
  - name: Jose Alvarado
    position: PG
    games: 61
    starts: 10
    minutes: 21.5
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 11-12 | O 6 | R 9-10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-9 | F(1) 10-14 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 10 | Def 9
    shots: 13.3
    threes: 47
  - name: Dyson Daniels
    position: PG
    games: 59
    starts: 11
    minutes: 17.7
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 11-12 | R 9-10
    Penetration: X 3-6 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-6 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 8, 10
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-7 | F(1) 8-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 14 | Def 12
    shots: 3.9
    threes: 40
  - name: Zion Williamson
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 3
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 2
    Outside: X 3-6, 11-12 | O 9 | R 8, 10 | F(2) 2
    Penetration: X 2, 5, 7, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 15 | Def 13
    shots: 19.1
    threes: 3
  - name: Devonte' Graham
    position: PG
    games: 53
    starts: 0
    minutes: 15.3
    leeway: -3
    Shooter: 0
    Spots: 1*
    3-Pt rating: 16
    Outside: X 3-4, 11 | O 5 | R 9-10 | F(2) 2
    Penetration: X 8 | O 12 | R 9-10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | R 9-10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 8 | Def 7
    shots: 11.9
    threes: 79
  - name: Jaxson Hayes
    position: C
    games: 47
    starts: 2
    minutes: 13
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 11-12 | O 9 | R 8, 10
    Penetration: X 2, 4-5, 7 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 12 | O 4 | R 9-10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 15 | Def 12
    shots: 10.1
    threes: 17
  - name: Josh Richardson
    position: SG
    games: 23
    starts: 4
    minutes: 23.2
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 11-12 | O 5 | R 9-10
    Penetration: X 3-4, 6 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 9 | O 11-12 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-8 | F(1) 9-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 6 | Def 8
    shots: 10.6
    threes: 58
  - name: Willy Hernangómez
    position: C
    games: 38
    starts: 2
    minutes: 12.1
    leeway: -2
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 9-10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-6 | F(1) 7-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 20 | Def 18
    shots: 14.2
    threes: 5
  - name: Kira Lewis Jr.
    position: PG
    games: 25
    starts: 0
    minutes: 9.4
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 11-12 | O 6 | R 9-10
    Penetration: X 2, 4-5, 12 | R 9-10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6 | O 12 | R 9-10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-7 | F(1) 8-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 16 | Def 13
    shots: 10.1
    threes: 36
  - name: Garrett Temple
    position: SG
    games: 25
    starts: 0
    minutes: 6.5
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-8 | F(1) 9-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 15 | Def 6
    shots: 8.4
    threes: 56
  - name: Dereon Seabron
    position: SG
    games: 5
    starts: 0
    minutes: 2.4
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 9 | R 8, 10
    Penetration: X 3, 5, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 0
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 18 | Def 2
    shots: 9.6
    threes: 0
