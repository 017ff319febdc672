format: 1
for: strat
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
stays: Kyrie Irving (1 of 2), Kevin Durant (1 of 2), Mikal Bridges (2 of 2), Spencer Dinwiddie (2 of 2), Cameron Johnson (2 of 2), Dorian Finney-Smith (2 of 2), T.J. Warren (1 of 2), Markieff Morris (1 of 2), Dru Smith (2 of 2), Kessler Edwards (1 of 2), Nerlens Noel (2 of 2), Moses Brown (2 of 2)
League FGA: 88.3
breaks: 35
players:
  - name: Royce O'Neale
    position: SF
    games: 76
    starts: 53
    minutes: 31.7
    leeway: 3
    Shooter: 0
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2 | O 4 | R 7, 9
    Penetration: X 10 | O 3 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 5 | O 3 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 6 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 12
    Rebound: Off 7 | Def 11
    shots: 7.9
    threes: 71
  - name: Nic Claxton
    position: C
    games: 76
    starts: 76
    minutes: 29.9
    leeway: 3
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 9-12 | R 7-8
    Penetration: X 2, 4, 6, 9-10, 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9-10, 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 18 | Def 14
    shots: 12.2
    threes: 0
  - name: Joe Harris
    position: SF
    games: 74
    starts: 33
    minutes: 20.6
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 3-5, 9 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-6, 10 | O 11-12 | R 7, 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 5 | Def 8
    shots: 11
    threes: 76
  - name: Kyrie Irving
    position: PG
    games: 40
    starts: 40
    minutes: 37
    leeway: 6
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 9-10 | O 11-12 | R 7-8
    Penetration: X 2, 4-5, 9 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-10, 12 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 12
    Rebound: Off 19 | Def 11
    shots: 21.2
    threes: 41
  - name: Kevin Durant
    position: PF
    games: 39
    starts: 39
    minutes: 36
    leeway: 5
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-5, 9, 11 | O 10 | R 7-8
    Penetration: X 2, 4-5, 9 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-19
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 4 | Def 13
    shots: 21.4
    threes: 22
  - name: Seth Curry
    position: SG
    games: 61
    starts: 7
    minutes: 19.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7-8
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 4 | Def 5
    shots: 15.1
    threes: 50
  - name: Ben Simmons
    position: PG
    games: 42
    starts: 33
    minutes: 26.3
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-6, 12 | O 10 | R 7, 9
    Penetration: X 3-6, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10, 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 11 | O 12 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-10
    Passing: Dazzler 1-3 | Open 4-8
    FB passing: Dazzler 1-6 | FB shot 7-21
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 20 | Def 16
    shots: 6.3
    threes: 1
  - name: Cam Thomas
    position: SG
    games: 57
    starts: 4
    minutes: 16.6
    leeway: -3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 9, 12 | O 4 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 9, 12 | O 4 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 3 | Def 8
    shots: 22.2
    threes: 28
  - name: Yuta Watanabe
    position: SF
    games: 58
    starts: 1
    minutes: 16
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 2, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 9 | Def 9
    shots: 10.5
    threes: 57
  - name: Mikal Bridges
    position: SG
    games: 27
    starts: 27
    minutes: 34.2
    leeway: 5
    Shooter: 3
    Spots: 1*
    3-Pt rating: 9
    Outside: X 3-5 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 10 | Def 8
    shots: 21.8
    threes: 34
  - name: Spencer Dinwiddie
    position: PG
    games: 26
    starts: 26
    minutes: 35.3
    leeway: 5
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3, 6 | O 4 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8
    FB passing: Dazzler 1-6 | FB shot 7-21
    Assist: 7
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 9 | Def 12
    shots: 15.8
    threes: 38
  - name: Cameron Johnson
    position: PF
    games: 25
    starts: 25
    minutes: 30.8
    leeway: 0
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 4-5, 10 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 7 | Def 10
    shots: 16
    threes: 50
  - name: Edmond Sumner
    position: SG
    games: 53
    starts: 12
    minutes: 13.9
    leeway: -3
    Shooter: 1
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 8 | Def 6
    shots: 17.6
    threes: 29
  - name: Dorian Finney-Smith
    position: PF
    games: 26
    starts: 26
    minutes: 27.7
    leeway: 0
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 14
    Outside: X 2 | O 4 | R 7, 9
    Penetration: X 4 | O 3 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 14 | Def 5
    shots: 9.6
    threes: 62
  - name: Patty Mills
    position: PG
    games: 40
    starts: 2
    minutes: 14.2
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6, 12 | O 10 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 9 | Def 6
    shots: 16.2
    threes: 66
  - name: Day'Ron Sharpe
    position: C
    games: 48
    starts: 3
    minutes: 11.5
    leeway: -2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 3-5, 9 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 20 | Def 13
    shots: 13.4
    threes: 5
  - name: T.J. Warren
    position: PF
    games: 26
    starts: 0
    minutes: 18.8
    leeway: -3
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5, 10, 12 | O 11 | R 7, 9
    Penetration: X 3-6, 12 | O 10 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 9 | Def 9
    shots: 18.3
    threes: 24
  - name: Markieff Morris
    position: PF
    games: 27
    starts: 1
    minutes: 10.6
    leeway: -2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 13
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7, 9
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 13 | Def 10
    shots: 14
    threes: 61
  - name: David Duke Jr.
    position: SG
    games: 23
    starts: 0
    minutes: 9.9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 4, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 4 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-6 | F(1) 7-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 19 | Def 7
    shots: 12.1
    threes: 11
  - name: Dru Smith
    position: SG
    games: 10
    starts: 0
    minutes: 9.1
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 2, 4, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 7 | Def 16
    shots: 12.3
    threes: 39
  - name: Kessler Edwards
    position: SF
    games: 14
    starts: 1
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 6 | O 4 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 20 | Def 11
    shots: 0.9
    threes: 50
  - name: Nerlens Noel
    position: C
    games: 3
    starts: 1
    minutes: 14.3
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-7 | F(1) 8-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 20 | Def 9
    shots: 1.1
    threes: 0
  - name: RaiQuan Gray
    position: PF
    games: 1
    starts: 0
    minutes: 35
    leeway: -6
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 9
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 20 | Def 14
    shots: 17.1
    threes: 33
  - name: Moses Brown
    position: C
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 7 | Def 0
    shots: 5.6
    threes: 0
  - name: Alondes Williams
    position: SG
    games: 1
    starts: 0
    minutes: 5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 2 | Def 15
    shots: 8.2
    threes: 0
