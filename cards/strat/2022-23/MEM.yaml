format: 1
for: strat
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
stays: Luke Kennard (2 of 2), Danny Green (1 of 2)
League FGA: 88.3
breaks: 47
players:
  - name: Dillon Brooks
    position: SF
    games: 73
    starts: 73
    minutes: 30.3
    leeway: 5
    Shooter: 2
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-4, 11 | O 10 | R 9
    Penetration: X 2, 4, 6 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 8 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 6 | Def 6
    shots: 16.6
    threes: 46
  - name: Ja Morant
    position: PG
    games: 61
    starts: 59
    minutes: 31.9
    leeway: 5
    Shooter: 4
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3-5, 7 | O 10 | R 9 | F(2) 2
    Penetration: X 4-5, 10 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 10 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8-9 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 7 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-10
    FB passing: Dazzler 1-7 | FB shot 8-21
    Assist: 8
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 20 | Def 14
    shots: 25.6
    threes: 22
  - name: Tyus Jones
    position: PG
    games: 80
    starts: 22
    minutes: 24.3
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-6 | O 10 | R 9
    Penetration: X 3-6, 10 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 8
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8
    FB passing: Dazzler 1-6 | FB shot 7-21
    Assist: 6
    Defense: Steal 1-6 | F(1) 7-8 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 11 | Def 9
    shots: 12.8
    threes: 45
  - name: Desmond Bane
    position: SG
    games: 58
    starts: 58
    minutes: 31.7
    leeway: 4
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-5, 10, 12 | O 11 | R 9 | F(2) 2
    Penetration: X 2, 4-5, 10, 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 9-10 | O 11-12 | R 8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 10 | Def 11
    shots: 21
    threes: 44
  - name: Jaren Jackson Jr.
    position: C
    games: 63
    starts: 63
    minutes: 28.4
    leeway: 4
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6, 11 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 9-10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 14 | Def 12
    shots: 18.5
    threes: 30
  - name: Santi Aldama
    position: PF
    games: 77
    starts: 20
    minutes: 21.8
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 2, 4-5, 9, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 12 | Def 12
    shots: 11.6
    threes: 48
  - name: John Konchar
    position: SF
    games: 72
    starts: 23
    minutes: 20.8
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 3-5, 10, 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-8 | F(1) 9-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 11 | Def 12
    shots: 3.8
    threes: 54
  - name: David Roddy
    position: PF
    games: 70
    starts: 4
    minutes: 18
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 3-6 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 10 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 11 | Def 7
    shots: 12
    threes: 49
  - name: Xavier Tillman Sr.
    position: C
    games: 61
    starts: 29
    minutes: 19.3
    leeway: 2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-6, 8 | O 10 | R 9
    Penetration: X 3-7 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 9
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-8 | F(1) 9-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 20 | Def 12
    shots: 11.9
    threes: 6
  - name: Steven Adams
    position: C
    games: 42
    starts: 42
    minutes: 27
    leeway: 3
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7 | O 10 | R 9
    Penetration: X 2, 4-5, 7, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 10, 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-8
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 20 | Def 16
    shots: 10.1
    threes: 0
  - name: Brandon Clarke
    position: PF
    games: 56
    starts: 8
    minutes: 19.5
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-7, 11 | O 10 | R 8
    Penetration: X 2, 4, 6-7, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 9, 12 | O 10 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 19 | Def 13
    shots: 11.6
    threes: 1
  - name: Luke Kennard
    position: SG
    games: 24
    starts: 3
    minutes: 24.6
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4 | O 10 | R 9
    Penetration: X 3-4, 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-7 | O 10 | R 8
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 6 | Def 8
    shots: 14.5
    threes: 79
  - name: Ziaire Williams
    position: SF
    games: 37
    starts: 4
    minutes: 15.2
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-6, 9 | O 10 | R 8
    Penetration: X 3-7 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 9
    shots: 13.4
    threes: 51
  - name: Jake LaRavia
    position: PF
    games: 35
    starts: 0
    minutes: 11.8
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 16
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 3-6 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 11 | Def 7
    shots: 7.7
    threes: 75
  - name: Kennedy Chandler
    position: PG
    games: 36
    starts: 0
    minutes: 7.8
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2-5, 10 | O 11-12 | R 9
    Penetration: X 3-6 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 3 | O 4 | R 9
    FT: 1-12
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 17 | Def 8
    shots: 3.6
    threes: 17
  - name: Kenneth Lofton Jr.
    position: PF
    games: 24
    starts: 1
    minutes: 7.3
    leeway: -1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-6, 11 | O 10 | R 8
    Penetration: X 3, 5-7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 20 | Def 12
    shots: 24.2
    threes: 17
  - name: Vince Williams Jr.
    position: SG
    games: 15
    starts: 1
    minutes: 7
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-7, 10, 12 | O 11 | R 9
    Penetration: X 3-8 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-8 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10, 12 | F(2) 11 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-7 | F(1) 8-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 12 | Def 8
    shots: 9.8
    threes: 74
  - name: Danny Green
    position: SG
    games: 3
    starts: 0
    minutes: 14.3
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 9
    Penetration: X 2, 4, 7 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 12 | Def 3
    shots: 5.4
    threes: 68
  - name: Jacob Gilyard
    position: PG
    games: 1
    starts: 0
    minutes: 41
    leeway: -7
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-6 | O 10 | R 9
    Penetration: X 3-5, 7 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 9
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 0 | Def 14
    shots: 0.5
    threes: 71
