format: 1
for: strat
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
stays: Mikal Bridges (1 of 2), Dario Šarić (1 of 2), Cameron Johnson (1 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2), Kevin Durant (2 of 2), T.J. Warren (2 of 2), Darius Bazley (2 of 2)
League FGA: 88.3
breaks: 40
players:
  - name: Mikal Bridges
    position: SF
    games: 56
    starts: 56
    minutes: 36.4
    leeway: 5
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-3, 5 | O 4 | R 9-10
    Penetration: X 2, 4-5 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 8 | Def 7
    shots: 13.4
    threes: 32
  - name: Deandre Ayton
    position: C
    games: 67
    starts: 67
    minutes: 30.4
    leeway: 4
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 2
    Outside: X 2-5, 7 | O 11-12 | R 9-10
    Penetration: X 3-6, 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | X+F(1) 2
    Three: X 2-3 | O 4 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 16
    shots: 15.8
    threes: 2
  - name: Torrey Craig
    position: PF
    games: 79
    starts: 60
    minutes: 24.7
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3-4, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 9-10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 13
    Rebound: Off 16 | Def 12
    shots: 8.1
    threes: 44
  - name: Chris Paul
    position: PG
    games: 59
    starts: 59
    minutes: 32
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3, 6 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10
    FB passing: Dazzler 1-7 | FB shot 8-21
    Assist: 7
    Defense: Steal 1-8 | F(1) 9-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 13 | Def 13
    shots: 12.2
    threes: 36
  - name: Devin Booker
    position: SG
    games: 53
    starts: 53
    minutes: 34.6
    leeway: 5
    Shooter: 4
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-4, 7 | O 11-12 | R 9-10 | F(2) 2
    Penetration: X 2, 5, 8 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 6
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 12 | Def 11
    shots: 22.5
    threes: 26
  - name: Damion Lee
    position: SG
    games: 74
    starts: 5
    minutes: 20.4
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 4 | O 3, 12 | R 8, 10 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 11-12 | O 8 | R 9-10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 7 | Def 10
    shots: 9.3
    threes: 54
  - name: Josh Okogie
    position: SG
    games: 72
    starts: 26
    minutes: 18.8
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X none | O 4 | R 9-10 | F(2) 2
    Penetration: X none | O 12 | R 9-10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X none | O 12 | R 9-10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-6 | F(1) 7-12 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 11
    Rebound: Off 20 | Def 8
    shots: 12.2
    threes: 44
  - name: Jock Landale
    position: C
    games: 69
    starts: 4
    minutes: 14.2
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-5, 7 | O 11-12 | R 8, 10
    Penetration: X 3, 5-6, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10-11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3 | O 4 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 9
    Rebound: Off 20 | Def 12
    shots: 10.8
    threes: 23
  - name: Cameron Payne
    position: PG
    games: 48
    starts: 15
    minutes: 20.2
    leeway: -2
    Shooter: 2
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-4, 11-12 | O 5 | R 9-10
    Penetration: X 2, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8
    FB passing: Dazzler 1-6 | FB shot 7-21
    Assist: 7
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 9 | Def 10
    shots: 16.8
    threes: 43
  - name: Ish Wainright
    position: SF
    games: 60
    starts: 2
    minutes: 15.3
    leeway: -3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 6 | O 4 | R 9-10
    Penetration: X 3, 5, 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-6 | F(1) 7-15 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 15
    Rebound: Off 12 | Def 8
    shots: 6.8
    threes: 77
  - name: Bismack Biyombo
    position: C
    games: 61
    starts: 14
    minutes: 14.3
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6 | O 11-12 | R 9-10
    Penetration: X 3, 5-6, 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-8
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-4 | 2-4 | 2-6, 10
    Block: 20
    Rebound: Off 19 | Def 13
    shots: 8.5
    threes: 0
  - name: Landry Shamet
    position: SG
    games: 40
    starts: 9
    minutes: 20.2
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 15
    Outside: X 12 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 2, 12 | O 4 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 6 | Def 5
    shots: 11.9
    threes: 64
  - name: Dario Šarić
    position: PF
    games: 37
    starts: 12
    minutes: 14.4
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 9
    Outside: X 4 | O 2-3 | R 9-10
    Penetration: X 2, 4 | O 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 3
    Rebound: Off 16 | Def 14
    shots: 11.2
    threes: 36
  - name: Cameron Johnson
    position: PF
    games: 17
    starts: 16
    minutes: 25.2
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-3, 6 | O 4 | R 9-10
    Penetration: X 2, 4-5 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 9-10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 10
    shots: 14.3
    threes: 58
  - name: Duane Washington Jr.
    position: SG
    games: 31
    starts: 3
    minutes: 12.7
    leeway: -2
    Shooter: 3
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2, 5 | O 4 | R 9-10
    Penetration: X 3, 5 | O 4 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 7 | O 11-12 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 6
    Defense: Steal 1-2 | F(1) 3-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 3 | Def 7
    shots: 22.5
    threes: 42
  - name: Terrence Ross
    position: SG
    games: 21
    starts: 0
    minutes: 18.4
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5 | O 11-12 | R 9-10
    Penetration: X 3-5 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 7 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 1
    Rebound: Off 11 | Def 13
    shots: 15.5
    threes: 64
  - name: Saben Lee
    position: PG
    games: 23
    starts: 1
    minutes: 15.8
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 4 | O 3, 12 | R 9-10 | F(2) 2
    Penetration: X 4 | O 12 | R 9-10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 9-10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 8 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-13 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 1
    Rebound: Off 16 | Def 10
    shots: 11.8
    threes: 21
  - name: Kevin Durant
    position: PF
    games: 8
    starts: 8
    minutes: 33.6
    leeway: 2
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 8 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-2 | F(1) 3-4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 12
    Rebound: Off 4 | Def 13
    shots: 19.1
    threes: 29
  - name: T.J. Warren
    position: SF
    games: 16
    starts: 0
    minutes: 12.3
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 7
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 9-10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 9
    Rebound: Off 18 | Def 14
    shots: 8.1
    threes: 29
  - name: Darius Bazley
    position: C
    games: 7
    starts: 0
    minutes: 8.7
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 3, 5-6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 9-10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 18
    Rebound: Off 16 | Def 13
    shots: 15.3
    threes: 30
