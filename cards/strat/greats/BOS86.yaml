format: 1
for: strat
id: BOS86
name: 1985-86 Boston Celtics
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 9.4
home edge: 5.2
swing bonus: 0
League FGA: 88.64
breaks: 45
players:
  - name: Larry Bird
    position: SF
    games: 82
    starts: 81
    minutes: 38
    leeway: 4
    Shooter: 3
    Spots: 2*
    3-Pt rating: 4
    Outside: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 2, 9-10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-7 | O 10 | R 9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-8 | F(1) 9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 19 | Def 19
    shots: 18.6
    threes: 10
  - name: Dennis Johnson
    position: PG
    games: 78
    starts: 78
    minutes: 35
    leeway: 4
    Shooter: 1
    Spots: 3*
    3-Pt rating: 2
    Outside: X 3-4, 10 | O 11-12 | R 9 | F(2) 2
    Penetration: X 2, 7, 12 | O 10 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 4 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 11
    shots: 13.3
    threes: 3
  - name: Robert Parish
    position: C
    games: 81
    starts: 80
    minutes: 31.7
    leeway: 4
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 3-5, 7 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10, 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2, 4 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 19 | Def 16
    shots: 13.2
    threes: 0
  - name: Danny Ainge
    position: SG
    games: 80
    starts: 78
    minutes: 30.1
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5 | O 10 | R 8
    Penetration: X 3-5, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 0
    Rebound: Off 7 | Def 9
    shots: 10.3
    threes: 9
  - name: Kevin McHale
    position: PF
    games: 68
    starts: 62
    minutes: 35.3
    leeway: 5
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-4, 7 | O 10 | R 9
    Penetration: X 2, 4, 6, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10, 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2, 5 | O 4
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 2
    Defense: Steal none | F(1) 1-2 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 12
    Rebound: Off 18 | Def 15
    shots: 15.2
    threes: 0
  - name: Jerry Sichting
    position: PG
    games: 82
    starts: 7
    minutes: 19.5
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 2
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 3-5, 9-10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 9
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 0
    Rebound: Off 7 | Def 5
    shots: 7.5
    threes: 4
  - name: Bill Walton
    position: C
    games: 80
    starts: 2
    minutes: 19.3
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 9-10 | O 11-12 | R 8
    Penetration: X 2, 4-5, 7 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9-10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2, 4 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 2
    Turnovers: 8
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 6
    Rebound: Off 19 | Def 17
    shots: 10.6
    threes: 0
  - name: Scott Wedman
    position: SF
    games: 79
    starts: 19
    minutes: 17.7
    leeway: 0
    Shooter: 2
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3-5, 9 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 17 | Def 11
    shots: 12.4
    threes: 8
  - name: Rick Carlisle
    position: SG
    games: 77
    starts: 1
    minutes: 9.9
    leeway: -2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2-5 | O 10 | R 8
    Penetration: X 3-5, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2 | O 4 | R 9
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 4
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 1
    Rebound: Off 12 | Def 9
    shots: 4.8
    threes: 4
  - name: Greg Kite
    position: C
    games: 64
    starts: 2
    minutes: 7.3
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3 | O 4 | R 9
    Penetration: X 3-4 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 4 | O 10
    FT: 1-9
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 5
    Help fouls: 8
    Defense: Steal none | F(1) 1-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 9
    Rebound: Off 17 | Def 15
    shots: 3.4
    threes: 1
  - name: Sam Vincent
    position: SG
    games: 57
    starts: 0
    minutes: 7.6
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 12 | O 4 | R 9 | F(2) 2-3
    Penetration: X 12 | O 10 | R 9 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 9 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 9, 11 | O 12 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3, 6 | O 4 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 12 | Def 10
    shots: 9.7
    threes: 2
  - name: David Thirdkill
    position: PF
    games: 49
    starts: 0
    minutes: 7.9
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3-4 | O 10 | R 9 | F(2) 2
    Penetration: X 5 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 8 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3, 11 | O 4 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 19 | Def 13
    shots: 5.4
    threes: 1
  - name: Sly Williams
    position: SF
    games: 6
    starts: 0
    minutes: 9
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 5
    Outside: X 4 | O 10 | R 9 | F(2) 2
    Penetration: X 10 | O 12 | R 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 9-10 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 12 | O 4 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 1
    Turnovers: 11
    Help fouls: 8
    Defense: Steal none | F(1) 1-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 18 | Def 16 | Crash 2
    shots: 12.2
    threes: 18
