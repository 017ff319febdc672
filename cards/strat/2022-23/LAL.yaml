format: 1
for: strat
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
League FGA: 88.3
breaks: 42
players:
  - name: Dennis Schröder
    position: PG
    games: 66
    starts: 50
    minutes: 30.1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3, 6 | O 4 | R 9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-3 | F(1) 4-5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 4 | Def 4
    shots: 10.9
    threes: 32
  - name: LeBron James
    position: PF
    games: 55
    starts: 54
    minutes: 35.5
    Shooter: 4
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 2, 5-6, 10, 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 7 | Def 12
    shots: 23
    threes: 29
  - name: Anthony Davis
    position: C
    games: 56
    starts: 54
    minutes: 34
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 3-6, 10 | O 11-12 | R 9 | F(2) 2
    Penetration: X 2, 6, 8, 10 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 10 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 10-11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3 | O 4 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 11
    Rebound: Off 17 | Def 13
    shots: 18.6
    threes: 6
  - name: Troy Brown Jr.
    position: SF
    games: 76
    starts: 45
    minutes: 24.5
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 3-5, 10, 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 7 | Def 8
    shots: 6.4
    threes: 60
  - name: Austin Reaves
    position: SG
    games: 64
    starts: 22
    minutes: 28.8
    Shooter: 1
    Spots: 1*
    3-Pt rating: 10
    Outside: X 3-6, 10, 12 | O 11 | R 9 | F(2) 2
    Penetration: X 4-5, 10, 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 8 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8-9, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6, 11 | O 10 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-2 | F(1) 3-4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 5 | Def 4
    shots: 8.1
    threes: 40
  - name: Russell Westbrook
    position: PG
    games: 52
    starts: 3
    minutes: 28.7
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-5 | O 10 | R 9 | F(2) 2
    Penetration: X 4, 10, 12 | R 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8 | O 12 | R 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 29 | T 30
    Assist: 7
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 19 | Def 12
    shots: 17.1
    threes: 27
  - name: Lonnie Walker IV
    position: SG
    games: 56
    starts: 32
    minutes: 23.2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-5, 10 | O 11-12 | R 9 | F(2) 2
    Penetration: X 2, 4-5, 10 | O 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 7 | O 10 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 2 | Def 3
    shots: 13
    threes: 46
  - name: Patrick Beverley
    position: SG
    games: 45
    starts: 45
    minutes: 26.9
    Shooter: 0
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-4, 10 | O 11-12 | R 9
    Penetration: X 2, 4, 6 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 6 | Def 5
    shots: 3.1
    threes: 66
  - name: Wenyen Gabriel
    position: C
    games: 68
    starts: 2
    minutes: 15.1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-7 | O 10 | R 9
    Penetration: X 3, 5-7, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 10, 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 3-4 | O 10 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 19 | Def 9
    shots: 7.4
    threes: 12
  - name: Thomas Bryant
    position: C
    games: 41
    starts: 25
    minutes: 21.4
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-7, 10 | O 11-12 | R 9
    Penetration: X 2, 4, 6-8 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7-8, 12 | O 10 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 14 | Def 12
    shots: 10.4
    threes: 16
  - name: Rui Hachimura
    position: PF
    games: 33
    starts: 9
    minutes: 22.4
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 3, 5, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 9 | Def 9
    shots: 10.5
    threes: 27
  - name: Jarred Vanderbilt
    position: PF
    games: 26
    starts: 24
    minutes: 24
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-5, 7 | O 10 | R 9
    Penetration: X 3-6, 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 13 | Def 11
    shots: 5.1
    threes: 24
  - name: Malik Beasley
    position: SG
    games: 26
    starts: 14
    minutes: 23.9
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-3, 5 | O 4 | R 8
    Penetration: X 3-5 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 10, 12 | O 11 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 2 | Def 8
    shots: 13.7
    threes: 72
  - name: Kendrick Nunn
    position: SG
    games: 39
    starts: 2
    minutes: 13.5
    Shooter: 2
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3-5, 9 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4, 7 | O 10 | R 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 3 | Def 5
    shots: 14.7
    threes: 50
  - name: D'Angelo Russell
    position: PG
    games: 17
    starts: 17
    minutes: 30.9
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 2, 4-5, 10, 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6 | O 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 6
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 6 | Def 5
    shots: 15.1
    threes: 48
  - name: Max Christie
    position: SG
    games: 41
    starts: 3
    minutes: 12.5
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-4 | O 10 | R 8
    Penetration: X 3-4, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 10 | O 11-12 | R 9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 2 | Def 8
    shots: 2.6
    threes: 60
  - name: Juan Toscano-Anderson
    position: SF
    games: 30
    starts: 7
    minutes: 12.2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 2-6, 10 | O 11-12 | R 9
    Penetration: X 3-6, 8 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-4 | O 10 | R 8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 7 | Def 8
    shots: 1.7
    threes: 29
  - name: Damian Jones
    position: C
    games: 22
    starts: 1
    minutes: 8
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 2-5, 7 | O 10 | R 9
    Penetration: X 2, 4-5, 7 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 12 | O 10 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 5 | O 4 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 16
    Rebound: Off 18 | Def 11
    shots: 5.4
    threes: 5
  - name: Matt Ryan
    position: SF
    games: 12
    starts: 0
    minutes: 10.8
    Shooter: 1
    Spots: 3*
    3-Pt rating: 16
    Outside: X 4 | O 10 | R 8
    Penetration: X 2, 5 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 7 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 2 | Def 6
    shots: 9.4
    threes: 73
  - name: Mo Bamba
    position: C
    games: 9
    starts: 1
    minutes: 9.8
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 13
    Outside: X 3-6 | O 10 | R 9 | F(2) 2
    Penetration: X 4, 8, 12 | O 10 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 10 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 4 | O 10 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 11
    Rebound: Off 19 | Def 16
    shots: 8.3
    threes: 56
  - name: Cole Swider
    position: SF
    games: 7
    starts: 0
    minutes: 5.9
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 9
    Penetration: X 2, 4, 7 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-2 | F(1) 3-4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 8 | Def 10
    shots: 4.4
    threes: 90
  - name: Scotty Pippen Jr.
    position: PG
    games: 6
    starts: 0
    minutes: 5.3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3-5, 10, 12 | O 11 | R 9 | F(2) 2
    Penetration: X 4, 8 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8, 12 | O 10 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 17
    Rebound: Off 20 | Def 3
    shots: 10.3
    threes: 22
  - name: Davon Reed
    position: SG
    games: 8
    starts: 0
    minutes: 3.4
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-6, 10, 12 | O 11 | R 9 | F(2) 2
    Penetration: X 4, 7, 10 | O 12 | R 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 10, 12 | R 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 8 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 19 | Def 7
    shots: 2.1
    threes: 43
  - name: Sterling Brown
    position: SF
    games: 4
    starts: 0
    minutes: 6
    Shooter: 0
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-5 | O 10 | R 8
    Penetration: X 3-5, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-8 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 16
    shots: 1.6
    threes: 42
