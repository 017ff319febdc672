format: 1
for: strat
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
League FGA: 88.3
breaks: 30
players:
  - name: Royce O'Neale
    position: SF
    games: 76
    starts: 53
    minutes: 31.7
    Shooter: 0
    Spots: 3*
    3-Pt rating: 16
    Outside: X 4 | O 10 | R 8-9
    Penetration: X 3-4 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 5 | Def 9
    shots: 7.7
    threes: 70
  - name: Nic Claxton
    position: C
    games: 76
    starts: 76
    minutes: 29.9
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 8, 10-12 | R 7, 9
    Penetration: X 2, 5-6, 8, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8, 10, 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-12 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 16
    Rebound: Off 16 | Def 12
    shots: 9.7
    threes: 0
  - name: Joe Harris
    position: SF
    games: 74
    starts: 33
    minutes: 20.6
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10, 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 8-9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 3 | Def 5
    shots: 9.5
    threes: 76
  - name: Kyrie Irving
    position: PG
    games: 40
    starts: 40
    minutes: 37
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 10, 12 | O 11 | R 7, 9
    Penetration: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 11 | Def 9
    shots: 20.3
    threes: 41
  - name: Kevin Durant
    position: PF
    games: 39
    starts: 39
    minutes: 36
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 2, 5-6, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8 | O 12 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-9, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 8-9 | F(2) 2
    FT: 1-19
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 2 | Def 10
    shots: 19.8
    threes: 23
  - name: Seth Curry
    position: SG
    games: 61
    starts: 7
    minutes: 19.9
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 8-9
    Penetration: X 3-5, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 12 | O 10 | R 7, 9
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 2 | Def 3
    shots: 11.3
    threes: 51
  - name: Ben Simmons
    position: PG
    games: 42
    starts: 33
    minutes: 26.3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 10, 12 | O 11 | R 8-9
    Penetration: X 3-5, 7 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 11 | O 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-10
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 6
    Defense: Steal 1-6 | F(1) 7-14 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 19 | Def 14
    shots: 4.4
    threes: 1
  - name: Cam Thomas
    position: SG
    games: 57
    starts: 4
    minutes: 16.6
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-5 | O 10 | R 8-9 | F(2) 2
    Penetration: X 5, 12 | O 4 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 2 | Def 5
    shots: 16.6
    threes: 27
  - name: Yuta Watanabe
    position: SF
    games: 58
    starts: 1
    minutes: 16
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-5, 11 | O 10 | R 8-9
    Penetration: X 3, 5, 7 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 8 | Def 7
    shots: 7.7
    threes: 58
  - name: Mikal Bridges
    position: SG
    games: 27
    starts: 27
    minutes: 34.2
    Shooter: 3
    Spots: 1*
    3-Pt rating: 9
    Outside: X 3-5 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 2, 8 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 8, 12 | O 10 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 8-9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 8 | Def 7
    shots: 20.2
    threes: 32
  - name: Spencer Dinwiddie
    position: PG
    games: 26
    starts: 26
    minutes: 35.3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8-9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 8
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 5 | Def 9
    shots: 13.3
    threes: 39
  - name: Cameron Johnson
    position: PF
    games: 25
    starts: 25
    minutes: 30.8
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 6 | Def 7
    shots: 13.2
    threes: 48
  - name: Edmond Sumner
    position: SG
    games: 53
    starts: 12
    minutes: 13.9
    Shooter: 1
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 5 | Def 5
    shots: 11.2
    threes: 29
  - name: Dorian Finney-Smith
    position: PF
    games: 26
    starts: 26
    minutes: 27.7
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 14
    Outside: X 2-4 | O 10 | R 8-9
    Penetration: X 3-4, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 11 | O 12 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 12 | Def 6
    shots: 8.5
    threes: 63
  - name: Patty Mills
    position: PG
    games: 40
    starts: 2
    minutes: 14.2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6 | O 10 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 5 | Def 2
    shots: 10.8
    threes: 64
  - name: Day'Ron Sharpe
    position: C
    games: 48
    starts: 3
    minutes: 11.5
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5, 11 | O 10 | R 8-9
    Penetration: X 3-5, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | O 10 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7, 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-7, 10
    Block: 14
    Rebound: Off 20 | Def 9
    shots: 8.4
    threes: 5
  - name: T.J. Warren
    position: PF
    games: 26
    starts: 0
    minutes: 18.8
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-4, 7 | O 10 | R 8-9
    Penetration: X 3-5, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 6 | Def 6
    shots: 13.9
    threes: 23
  - name: Markieff Morris
    position: PF
    games: 27
    starts: 1
    minutes: 10.6
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 13
    Outside: X 2-3, 6 | O 4 | R 7, 9
    Penetration: X 3-5 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 8-9
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 9 | Def 9
    shots: 9.7
    threes: 57
  - name: David Duke Jr.
    position: SG
    games: 23
    starts: 0
    minutes: 9.9
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 16 | Def 3
    shots: 8.3
    threes: 15
  - name: Dru Smith
    position: SG
    games: 10
    starts: 0
    minutes: 9.1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 8-9
    Penetration: X 3-5, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Defense: Steal 1-6 | F(1) 7-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 6 | Def 9
    shots: 7.7
    threes: 40
  - name: Kessler Edwards
    position: SF
    games: 14
    starts: 1
    minutes: 5.6
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-3, 5 | O 4 | R 8-9
    Penetration: X 3, 6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3, 6 | O 4 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 18 | Def 5
    shots: 6.2
    threes: 45
  - name: Nerlens Noel
    position: C
    games: 3
    starts: 1
    minutes: 14.3
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 7, 9
    Penetration: X 3-5 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 16 | Def 7
    shots: 2.5
    threes: 0
  - name: RaiQuan Gray
    position: PF
    games: 1
    starts: 0
    minutes: 35
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 2, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 9
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 15 | Def 13
    shots: 11.5
    threes: 34
  - name: Moses Brown
    position: C
    games: 2
    starts: 0
    minutes: 3
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 4 | Def 0
    shots: 2.8
    threes: 0
  - name: Alondes Williams
    position: SG
    games: 1
    starts: 0
    minutes: 5
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 0
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 6 | Def 13
    shots: 3.1
    threes: 0
