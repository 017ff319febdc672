format: 1
for: strat
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
stays: Russell Westbrook (1 of 2), Patrick Beverley (1 of 2), Thomas Bryant (1 of 2), Rui Hachimura (2 of 2), Jarred Vanderbilt (2 of 2), Malik Beasley (2 of 2), Kendrick Nunn (1 of 2), D'Angelo Russell (2 of 2), Juan Toscano-Anderson (1 of 2), Damian Jones (1 of 2), Matt Ryan (1 of 2), Mo Bamba (2 of 2), Davon Reed (2 of 2)
League FGA: 88.3
breaks: 52
players:
  - name: Dennis Schröder
    position: PG
    games: 66
    starts: 50
    minutes: 30.1
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3, 5 | O 4 | R 7 | F(2) 2
    Penetration: X 5 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 5, 12 | O 4 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 7 | Def 6
    shots: 12.5
    threes: 31
  - name: LeBron James
    position: PF
    games: 55
    starts: 54
    minutes: 35.5
    leeway: 5
    Shooter: 4
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8
    FB passing: Dazzler 1-6 | FB shot 7-21
    Assist: 6
    Defense: Steal 1-4 | F(1) 5 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 9 | Def 14
    shots: 25.4
    threes: 29
  - name: Anthony Davis
    position: C
    games: 56
    starts: 54
    minutes: 34
    leeway: 5
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 3-6, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 2, 5, 8, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 12 | O 4 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 12
    Rebound: Off 20 | Def 16
    shots: 19.9
    threes: 7
  - name: Troy Brown Jr.
    position: SF
    games: 76
    starts: 45
    minutes: 24.5
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-3, 5 | O 4 | R 7
    Penetration: X 3-5 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 10 | Def 10
    shots: 7.3
    threes: 61
  - name: Austin Reaves
    position: SG
    games: 64
    starts: 22
    minutes: 28.8
    leeway: 0
    Shooter: 1
    Spots: 1*
    3-Pt rating: 10
    Outside: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 4-5, 10 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 10 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10-11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9-10 | O 11-12 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-2 | F(1) 3 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 8 | Def 6
    shots: 10.3
    threes: 40
  - name: Russell Westbrook
    position: PG
    games: 52
    starts: 3
    minutes: 28.7
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 2, 7 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-4 | Open 5-10
    FB passing: Dazzler 1-7 | FB shot 8-21
    Assist: 7
    Defense: Steal 1-5 | F(1) 6-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 20 | Def 15
    shots: 19.8
    threes: 28
  - name: Lonnie Walker IV
    position: SG
    games: 56
    starts: 32
    minutes: 23.2
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-4, 6 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 5 | Def 5
    shots: 15.2
    threes: 47
  - name: Patrick Beverley
    position: SG
    games: 45
    starts: 45
    minutes: 26.9
    leeway: 3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 15
    Outside: X 4 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 8 | Def 8
    shots: 4.2
    threes: 63
  - name: Wenyen Gabriel
    position: C
    games: 68
    starts: 2
    minutes: 15.1
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-6, 10 | O 11-12 | R 7
    Penetration: X 3-6, 9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 20 | Def 12
    shots: 9.7
    threes: 9
  - name: Thomas Bryant
    position: C
    games: 41
    starts: 25
    minutes: 21.4
    leeway: 3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 8-11 | O 12 | R 7
    Penetration: X 2, 5-6, 8-9, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 8-9, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-12 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 16 | Def 15
    shots: 13.7
    threes: 14
  - name: Rui Hachimura
    position: PF
    games: 33
    starts: 9
    minutes: 22.4
    leeway: 2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 12 | Def 11
    shots: 12.6
    threes: 24
  - name: Jarred Vanderbilt
    position: PF
    games: 26
    starts: 24
    minutes: 24
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-7 | F(1) 8-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 14
    shots: 6.1
    threes: 21
  - name: Malik Beasley
    position: SG
    games: 26
    starts: 14
    minutes: 23.9
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 8
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 0
    Rebound: Off 7 | Def 11
    shots: 14.9
    threes: 68
  - name: Kendrick Nunn
    position: SG
    games: 39
    starts: 2
    minutes: 13.5
    leeway: 0
    Shooter: 2
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 3-5, 9 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 4 | Def 8
    shots: 17.1
    threes: 50
  - name: D'Angelo Russell
    position: PG
    games: 17
    starts: 17
    minutes: 30.9
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 2, 5-6 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 9 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 15 | Def 8
    shots: 14.6
    threes: 48
  - name: Max Christie
    position: SG
    games: 41
    starts: 3
    minutes: 12.5
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2, 4 | O 10 | R 7
    Penetration: X 2, 5 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 7 | Def 10
    shots: 4.5
    threes: 55
  - name: Juan Toscano-Anderson
    position: SF
    games: 30
    starts: 7
    minutes: 12.2
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 2-5, 9 | O 10 | R 7
    Penetration: X 3-5, 9-10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 13 | Def 9
    shots: 1.8
    threes: 27
  - name: Damian Jones
    position: C
    games: 22
    starts: 1
    minutes: 8
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 2-5, 10 | O 11-12 | R 7
    Penetration: X 2, 4-5, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-5 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 15
    Rebound: Off 19 | Def 11
    shots: 6.3
    threes: 7
  - name: Matt Ryan
    position: SF
    games: 12
    starts: 0
    minutes: 10.8
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 16
    Outside: X none | O 4 | R 7
    Penetration: X 2, 12 | O 4 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 4 | O 2, 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9-10 | O 11-12 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 7 | Def 10
    shots: 8.2
    threes: 71
  - name: Mo Bamba
    position: C
    games: 9
    starts: 1
    minutes: 9.8
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 13
    Outside: X 3-6 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 6, 8 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 12
    Rebound: Off 20 | Def 18
    shots: 9
    threes: 57
  - name: Cole Swider
    position: SF
    games: 7
    starts: 0
    minutes: 5.9
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 10 | O 11-12 | R 8
    Penetration: X 2, 4-5, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-2 | F(1) 3-4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 10 | Def 9
    shots: 7.4
    threes: 76
  - name: Scotty Pippen Jr.
    position: PG
    games: 6
    starts: 0
    minutes: 5.3
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 19 | Def 6
    shots: 23.1
    threes: 20
  - name: Davon Reed
    position: SG
    games: 8
    starts: 0
    minutes: 3.4
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-6 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 6, 8 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 16 | Def 12
    shots: 3.3
    threes: 41
  - name: Sterling Brown
    position: SF
    games: 4
    starts: 0
    minutes: 6
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-5, 10 | O 11-12 | R 7
    Penetration: X 2, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-8 | F(1) 9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 18 | Def 16
    shots: 2.9
    threes: 43
