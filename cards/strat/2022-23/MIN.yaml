format: 1
for: strat
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
stays: D'Angelo Russell (1 of 2), Mike Conley (2 of 2), Nickeil Alexander-Walker (2 of 2), Matt Ryan (2 of 2), A.J. Lawson (1 of 2)
League FGA: 88.3
breaks: 51
players:
  - name: Anthony Edwards
    position: SG
    games: 79
    starts: 79
    minutes: 36
    leeway: 5
    Shooter: 3
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-5, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 4, 7 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9-10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-7 | F(1) 8-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 8 | Def 12
    shots: 20.9
    threes: 35
  - name: Jaden McDaniels
    position: SF
    games: 79
    starts: 79
    minutes: 30.6
    leeway: 4
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 9-10 | O 11-12 | R 8
    Penetration: X 2, 4, 6-7 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9-10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 19
    Rebound: Off 13 | Def 7
    shots: 12.5
    threes: 38
  - name: Rudy Gobert
    position: C
    games: 70
    starts: 70
    minutes: 30.7
    leeway: 5
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-7, 9-11 | O 12 | R 8 | F(2) 2
    Penetration: X 2, 6-7, 9-10, 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 9-10, 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 20 | Def 15
    shots: 11.1
    threes: 0
  - name: Kyle Anderson
    position: PF
    games: 69
    starts: 46
    minutes: 28.4
    leeway: 2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 3-5, 7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 10 | Def 11
    shots: 10.4
    threes: 19
  - name: D'Angelo Russell
    position: PG
    games: 54
    starts: 54
    minutes: 32.9
    leeway: 5
    Shooter: 2
    Spots: 1*
    3-Pt rating: 12
    Outside: X 2-5, 10 | O 11-12 | R 7
    Penetration: X 2, 5-6, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 12 | Def 10
    shots: 14.7
    threes: 49
  - name: Jaylen Nowell
    position: SG
    games: 65
    starts: 2
    minutes: 19.3
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 9 | O 10 | R 7
    Penetration: X 2, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 10 | Def 9
    shots: 20.3
    threes: 36
  - name: Naz Reid
    position: C
    games: 68
    starts: 11
    minutes: 18.4
    leeway: -2
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-6, 8 | O 10 | R 7
    Penetration: X 3-6, 8 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 13 | Def 13
    shots: 18.9
    threes: 32
  - name: Taurean Prince
    position: PF
    games: 54
    starts: 4
    minutes: 22.1
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-4, 7 | O 10 | R 8
    Penetration: X 2, 4-5, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 5 | Def 6
    shots: 11.8
    threes: 52
  - name: Austin Rivers
    position: SG
    games: 52
    starts: 10
    minutes: 19.5
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5, 9 | O 10 | R 7
    Penetration: X 2, 4-5, 9 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 3 | Def 4
    shots: 4
    threes: 60
  - name: Karl-Anthony Towns
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 5
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-5, 10 | O 11-12 | R 7
    Penetration: X 2, 4-5, 9 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 13 | Def 14
    shots: 19.1
    threes: 38
  - name: Mike Conley
    position: PG
    games: 24
    starts: 24
    minutes: 31.4
    leeway: 5
    Shooter: 1
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 4-5 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 12 | O 10 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9-10 | O 11-12 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 18 | Def 10
    shots: 10.6
    threes: 53
  - name: Jordan McLaughlin
    position: PG
    games: 43
    starts: 0
    minutes: 15.8
    leeway: -3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 3-6 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 17 | Def 8
    shots: 2.8
    threes: 51
  - name: Nickeil Alexander-Walker
    position: SG
    games: 23
    starts: 0
    minutes: 15.5
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-4, 11 | O 10 | R 8
    Penetration: X 2, 4-5 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 8 | Def 7
    shots: 12.7
    threes: 60
  - name: Nathan Knight
    position: C
    games: 38
    starts: 0
    minutes: 7.7
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 3-6, 9-10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 4-5, 9, 12 | O 10 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 9, 12 | O 10 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8-11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 9
    shots: 10.8
    threes: 22
  - name: Bryn Forbes
    position: SG
    games: 25
    starts: 0
    minutes: 10.7
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 2, 4, 6, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 9 | Def 3
    shots: 9.1
    threes: 51
  - name: Luka Garza
    position: C
    games: 28
    starts: 0
    minutes: 8.7
    leeway: -2
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6, 9 | O 10 | R 7 | F(2) 2
    Penetration: X 5, 8, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8-9 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7-10 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 20 | Def 9
    shots: 20.7
    threes: 27
  - name: Matt Ryan
    position: SF
    games: 22
    starts: 0
    minutes: 8.2
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-5, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6, 9, 12 | O 10 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 5 | Def 3
    shots: 10.3
    threes: 90
  - name: Wendell Moore Jr.
    position: SG
    games: 29
    starts: 2
    minutes: 5.3
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6, 8 | O 10 | R 7
    Penetration: X 3-6, 9-10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 8
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-7 | F(1) 8-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 17
    Rebound: Off 11 | Def 6
    shots: 8.3
    threes: 39
  - name: Josh Minott
    position: SF
    games: 15
    starts: 0
    minutes: 6.4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 2, 5-6, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-7, 10
    Block: 20
    Rebound: Off 16 | Def 13
    shots: 13.6
    threes: 13
  - name: A.J. Lawson
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-6, 10 | O 11-12 | R 8
    Penetration: X 2, 4, 6, 9-10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9-10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10-11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 14 | Def 20
    shots: 25
    threes: 0
