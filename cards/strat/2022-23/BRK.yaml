format: 1
for: strat
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.9
home edge: 2.8
swing bonus: -1
stays: Cameron Johnson (2 of 2), Dorian Finney-Smith (2 of 2), Dru Smith (2 of 2), Kessler Edwards (1 of 2), Kevin Durant (1 of 2), Kyrie Irving (1 of 2), Markieff Morris (1 of 2), Mikal Bridges (2 of 2), Moses Brown (2 of 2), Nerlens Noel (2 of 2), Spencer Dinwiddie (2 of 2), T.J. Warren (1 of 2)
League FGA: 88.3
breaks: 33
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
    Outside: X none | O 4 | R 7, 9
    Penetration: X none | O 3 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 9 | Def 11
    shots: 8.4
    threes: 71
  - name: Nic Claxton
    position: C
    games: 76
    starts: 76
    minutes: 29.9
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 9-12 | R 7-8
    Penetration: X 2, 4, 6, 9-10, 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9-10, 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 17
    Rebound: Off 18 | Def 15
    shots: 11.4
    threes: 0
  - name: Joe Harris
    position: SF
    games: 74
    starts: 33
    minutes: 20.6
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 11 | O 10 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-6, 10 | O 11-12 | R 7, 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 7 | Def 9
    shots: 10.1
    threes: 77
  - name: Kyrie Irving
    position: PG
    games: 40
    starts: 40
    minutes: 37
    leeway: 0
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5-6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 10
    Rebound: Off 16 | Def 12
    shots: 20.5
    threes: 42
  - name: Kevin Durant
    position: PF
    games: 39
    starts: 39
    minutes: 36
    leeway: -1
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-6 | O 10 | R 7-8
    Penetration: X 2, 5-6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-19
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 5
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 13
    Rebound: Off 5 | Def 13
    shots: 21
    threes: 23
  - name: Seth Curry
    position: SG
    games: 61
    starts: 7
    minutes: 19.9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7-8
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 7 | Def 8
    shots: 13.7
    threes: 51
  - name: Ben Simmons
    position: PG
    games: 42
    starts: 33
    minutes: 26.3
    leeway: 2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-6 | O 10 | R 7, 9
    Penetration: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-10
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 6
    Turnovers: 7
    Help fouls: 5
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 19 | Def 18
    shots: 4.1
    threes: 1
  - name: Cam Thomas
    position: SG
    games: 57
    starts: 4
    minutes: 16.6
    leeway: -1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 4 | O 10 | R 7-8 | F(2) 2-3
    Penetration: X 12 | O 10 | R 7-8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 4 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 10 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-6, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 7 | Def 9
    shots: 19.5
    threes: 25
  - name: Yuta Watanabe
    position: SF
    games: 58
    starts: 1
    minutes: 16
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 10 | Def 12
    shots: 10.7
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
    Outside: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 3
    Help fouls: 0
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 11 | Def 11
    shots: 21.4
    threes: 35
  - name: Spencer Dinwiddie
    position: PG
    games: 26
    starts: 26
    minutes: 35.3
    leeway: 5
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 10 | O 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 7-8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 7
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 8 | Def 14
    shots: 15.6
    threes: 40
  - name: Cameron Johnson
    position: PF
    games: 25
    starts: 25
    minutes: 30.8
    leeway: 0
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-3, 6 | O 4 | R 7, 9
    Penetration: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-11 | F(1) 12-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 9 | Def 9
    shots: 15.8
    threes: 48
  - name: Edmond Sumner
    position: SG
    games: 53
    starts: 12
    minutes: 13.9
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3, 11 | O 4 | R 7-8 | F(2) 2
    Penetration: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9-10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 8 | Def 9
    shots: 15.9
    threes: 32
  - name: Dorian Finney-Smith
    position: PF
    games: 26
    starts: 26
    minutes: 27.7
    leeway: 3
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 14
    Outside: X 2-3 | O 4 | R 7, 9
    Penetration: X 3-4 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 16 | Def 9
    shots: 9.3
    threes: 63
  - name: Patty Mills
    position: PG
    games: 40
    starts: 2
    minutes: 14.2
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 2, 5, 12 | O 4 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 10 | Def 6
    shots: 13.1
    threes: 65
  - name: Day'Ron Sharpe
    position: C
    games: 48
    starts: 3
    minutes: 11.5
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 16
    Rebound: Off 19 | Def 12 | Crash 3
    shots: 11.9
    threes: 3
  - name: T.J. Warren
    position: PF
    games: 26
    starts: 0
    minutes: 18.8
    leeway: -4
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 8 | Def 11
    shots: 17.1
    threes: 26
  - name: Markieff Morris
    position: PF
    games: 27
    starts: 1
    minutes: 10.6
    leeway: -2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 13
    Outside: X 2 | O 4 | R 7-8
    Penetration: X 4 | O 3 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 5 | O 3 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7, 9
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 14 | Def 12
    shots: 14.7
    threes: 53
  - name: David Duke Jr.
    position: SG
    games: 23
    starts: 0
    minutes: 9.9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 4, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 4 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 17 | Def 7 | Crash 1
    shots: 11.8
    threes: 16
  - name: Dru Smith
    position: SG
    games: 10
    starts: 0
    minutes: 9.1
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 2, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 10 | Def 17
    shots: 13.5
    threes: 42
  - name: Kessler Edwards
    position: SF
    games: 14
    starts: 1
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 3, 5 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 19 | Def 12
    shots: 3.8
    threes: 45
  - name: Nerlens Noel
    position: C
    games: 3
    starts: 1
    minutes: 14.3
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 2
    Turnovers: 10
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 19 | Def 12 | Crash 1
    shots: 0.5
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
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 8
    Turnovers: 10
    Help fouls: 8
    Defense: Steal none | F(1) 1-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 20 | Def 15 | Crash 2
    shots: 14.4
    threes: 39
  - name: Moses Brown
    position: C
    games: 2
    starts: 0
    minutes: 3
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 4, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 6 | Def 0
    shots: 5.2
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
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 7 | Def 15
    shots: 4.2
    threes: 0
