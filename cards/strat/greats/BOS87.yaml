format: 1
for: strat
id: BOS87
name: 1986-87 Boston Celtics
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 6.6
home edge: 6
swing bonus: -1
stays: Darren Daye (2 of 2), Conner Henry (2 of 2)
League FGA: 88.79
breaks: 42
players:
  - name: Kevin McHale
    position: PF
    games: 77
    starts: 77
    minutes: 39.7
    leeway: 4
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-4, 7 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 7, 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3 | O 4 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 4
    Help fouls: 1
    Defense: Steal none | F(1) 1 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 18 | Def 15 | Crash 1
    shots: 15.7
    threes: 0
  - name: Larry Bird
    position: SF
    games: 74
    starts: 73
    minutes: 40.6
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | T 30
    Assist: 6
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 16 | Def 18
    shots: 18.1
    threes: 14
  - name: Robert Parish
    position: C
    games: 80
    starts: 80
    minutes: 37.4
    leeway: 6
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 7 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-3, 11 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 8
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-7, 10
    Block: 5
    Rebound: Off 19 | Def 14
    shots: 13.3
    threes: 0
  - name: Dennis Johnson
    position: PG
    games: 79
    starts: 78
    minutes: 37.1
    leeway: 3
    Shooter: 1
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2-3, 6 | O 4 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 12 | O 4 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 11 | Def 10
    shots: 11.3
    threes: 6
  - name: Danny Ainge
    position: SG
    games: 71
    starts: 66
    minutes: 35.2
    leeway: 4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 3-5 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 9 | O 11-12 | R 8, 10
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 9 | Def 9
    shots: 12.1
    threes: 22
  - name: Jerry Sichting
    position: PG
    games: 78
    starts: 15
    minutes: 20.1
    leeway: -3
    Shooter: 0
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 8, 10
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 7 | Def 5
    shots: 6.3
    threes: 6
  - name: Fred Roberts
    position: PF
    games: 73
    starts: 11
    minutes: 14.8
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3, 6 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 11 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 6
    Help fouls: 6
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 16 | Def 13
    shots: 9.5
    threes: 1
  - name: Greg Kite
    position: C
    games: 74
    starts: 1
    minutes: 10.1
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 5 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 11 | O 4 | F(2) 2
    FT: 1-8
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 19 | Def 12
    shots: 2.1
    threes: 0
  - name: Darren Daye
    position: SF
    games: 61
    starts: 2
    minutes: 11.9
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 5 | R 8, 10
    Penetration: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 17 | Def 15 | Crash 1
    shots: 11.1
    threes: 0
  - name: Sam Vincent
    position: PG
    games: 46
    starts: 5
    minutes: 8.1
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 2-3, 5 | O 4
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 13 | Def 10
    shots: 10.1
    threes: 0
  - name: Rick Carlisle
    position: SG
    games: 42
    starts: 0
    minutes: 7.1
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2, 4 | O 3, 12 | R 8, 10
    Penetration: X 2, 5 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 4
    Turnovers: 5
    Help fouls: 6
    Defense: Steal 1-2 | F(1) 3-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 11 | Def 9
    shots: 4.9
    threes: 17
  - name: Conner Henry
    position: SG
    games: 36
    starts: 0
    minutes: 6.4
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-3, 11 | O 4 | R 8, 10
    Penetration: X 3, 5 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-2 | F(1) 3-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 14 | Def 11
    shots: 12.5
    threes: 27
  - name: Bill Walton
    position: C
    games: 10
    starts: 0
    minutes: 11.2
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 12 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 4 | O 2, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 2-3, 5 | O 4
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 3
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 17 | Def 15 | Crash 1
    shots: 9.9
    threes: 0
  - name: David Thirdkill
    position: SF
    games: 17
    starts: 0
    minutes: 5.2
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 2
    Outside: X 3-4 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9-10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-9
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 19 | Def 19
    shots: 3.6
    threes: 3
  - name: Scott Wedman
    position: SF
    games: 6
    starts: 2
    minutes: 13
    leeway: -3
    Shooter: 1
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2 | O 4 | R 8, 10
    Penetration: X 4 | O 3 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 5 | O 3 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 16 | Def 12
    shots: 10
    threes: 8
  - name: Andre Turner
    position: PG
    games: 3
    starts: 0
    minutes: 6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 13
    Help fouls: 2
    Defense: Steal none | F(1) 1-3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 20 | Def 10 | Crash 3
    shots: 9.3
    threes: 19
