format: 1
for: strat
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
League FGA: 88.3
breaks: 38
players:
  - name: CJ McCollum
    position: PG
    games: 75
    starts: 75
    minutes: 35.3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3, 5, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 11 | Def 9
    shots: 17.2
    threes: 39
  - name: Trey Murphy III
    position: SF
    games: 79
    starts: 65
    minutes: 31
    Shooter: 1
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-5, 11-12 | O 6 | R 9-10 | F(2) 2
    Penetration: X 2, 6, 8 | O 12 | R 9-10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 6 | Def 6
    shots: 10.1
    threes: 62
  - name: Jonas Valančiūnas
    position: C
    games: 79
    starts: 79
    minutes: 24.9
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-5, 9, 11 | O 10 | R 7
    Penetration: X 3-6, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 2-3 | O 4 | R 7
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 19 | Def 15
    shots: 13.7
    threes: 11
  - name: Herbert Jones
    position: PF
    games: 66
    starts: 66
    minutes: 29.6
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 2, 4, 6, 12 | O 10 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-7 | F(1) 8-14 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 9 | Def 4
    shots: 8.3
    threes: 31
  - name: Naji Marshall
    position: SF
    games: 77
    starts: 21
    minutes: 23.3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-4, 6 | O 10 | R 7 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4-5 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 6 | Def 8
    shots: 8.7
    threes: 35
  - name: Brandon Ingram
    position: SF
    games: 45
    starts: 45
    minutes: 34.2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3-5, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 12 | O 10 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 6
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 3 | Def 10
    shots: 19.6
    threes: 18
  - name: Larry Nance Jr.
    position: C
    games: 65
    starts: 1
    minutes: 21.2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-6, 8 | O 10 | R 7
    Penetration: X 3-6, 9-10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 13 | Def 10
    shots: 5.7
    threes: 13
  - name: Jose Alvarado
    position: PG
    games: 61
    starts: 10
    minutes: 21.5
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5 | O 11-12 | R 9-10
    Penetration: X 3, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-8 | F(1) 9-14 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 8 | Def 5
    shots: 10.5
    threes: 49
  - name: Dyson Daniels
    position: PG
    games: 59
    starts: 11
    minutes: 17.7
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 9-10
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 10 | Def 11
    shots: 2.7
    threes: 40
  - name: Zion Williamson
    position: PF
    games: 29
    starts: 29
    minutes: 33
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 2
    Outside: X 3-6, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5, 9-10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 12 | Def 9
    shots: 18.2
    threes: 4
  - name: Devonte' Graham
    position: PG
    games: 53
    starts: 0
    minutes: 15.3
    Shooter: 0
    Spots: 1*
    3-Pt rating: 16
    Outside: X 3, 6 | O 4 | R 7 | F(2) 2
    Penetration: X 5, 12 | O 4 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 4 | Def 3
    shots: 8.8
    threes: 85
  - name: Jaxson Hayes
    position: C
    games: 47
    starts: 2
    minutes: 13
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 3-6, 8, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 6, 8-9, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8-9, 12 | O 10 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3 | O 4 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 12 | Def 10
    shots: 8.1
    threes: 17
  - name: Josh Richardson
    position: SG
    games: 23
    starts: 4
    minutes: 23.2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-3, 5 | O 4 | R 7
    Penetration: X 3-5 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11-12 | O 6 | R 9-10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-7 | F(1) 8-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 5 | Def 5
    shots: 8.3
    threes: 57
  - name: Willy Hernangómez
    position: C
    games: 38
    starts: 2
    minutes: 12.1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 3-6 | O 11-12 | R 9-10 | F(2) 2
    Penetration: X 5, 8 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7 | O 12 | R 9-10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 11 | O 4 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 20 | Def 14
    shots: 10.1
    threes: 5
  - name: Kira Lewis Jr.
    position: PG
    games: 25
    starts: 0
    minutes: 9.4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 2, 4, 8, 12 | O 10 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9-10 | O 11-12 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 7 | Def 9
    shots: 9
    threes: 35
  - name: Garrett Temple
    position: SG
    games: 25
    starts: 0
    minutes: 6.5
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-5, 11-12 | O 6 | R 9-10
    Penetration: X 3-6 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9-10 | O 11-12 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-7 | F(1) 8-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 10 | Def 4
    shots: 7.2
    threes: 55
  - name: Dereon Seabron
    position: SG
    games: 5
    starts: 0
    minutes: 2.4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 11-12 | O 6 | R 9-10
    Penetration: X 3-6 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 0
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 19 | Def 2
    shots: 6.2
    threes: 0
