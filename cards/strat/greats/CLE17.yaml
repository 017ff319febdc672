format: 1
for: strat
id: CLE17
name: 2016-17 Cleveland Cavaliers
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 3.2
home edge: 2.8
swing bonus: -2
stays: Edy Tavares (2 of 2), Kyle Korver (2 of 2), Mike Dunleavy (1 of 2), DeAndre Liggins (1 of 2), Andrew Bogut (2 of 2), Deron Williams (2 of 2), Derrick Williams (2 of 2)
League FGA: 85.41
breaks: 49
players:
  - name: LeBron James
    position: SF
    games: 74
    starts: 74
    minutes: 37.8
    leeway: 2
    Shooter: 3
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-6 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 2, 5, 10, 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 29 | T 30
    Assist: 8
    Turnovers: 8
    Help fouls: 1
    Defense: Steal 1-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 7
    Rebound: Off 11 | Def 15
    shots: 18.6
    threes: 23
  - name: Kyrie Irving
    position: PG
    games: 72
    starts: 72
    minutes: 35.1
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 4, 10, 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 14 | Def 9
    shots: 21.3
    threes: 30
  - name: Tristan Thompson
    position: C
    games: 78
    starts: 78
    minutes: 29.9
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 10 | O 11-12 | R 7, 9
    Penetration: X 3, 5-6, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-10, 12 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 17 | Def 12 | Crash 2
    shots: 5.9
    threes: 1
  - name: Iman Shumpert
    position: SG
    games: 76
    starts: 31
    minutes: 25.5
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3 | O 4 | R 7, 9
    Penetration: X 3-4 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 7 | Def 9
    shots: 8.5
    threes: 51
  - name: Kevin Love
    position: PF
    games: 60
    starts: 60
    minutes: 31.4
    leeway: 1
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 12 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 9 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 18 | Def 17
    shots: 16.9
    threes: 42
  - name: Richard Jefferson
    position: SF
    games: 79
    starts: 13
    minutes: 20.4
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 12
    Outside: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 8, 12 | O 10 | R 7, 9 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 7 | Def 9
    shots: 5.6
    threes: 52
  - name: Channing Frye
    position: C
    games: 74
    starts: 15
    minutes: 18.9
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 14
    Outside: X 2-4 | O 10 | R 7, 9
    Penetration: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 9 | Def 12
    shots: 14.8
    threes: 67
  - name: J.R. Smith
    position: SG
    games: 41
    starts: 35
    minutes: 29
    leeway: -1
    Shooter: 0
    Spots: 4*
    3-Pt rating: 16
    Outside: X none | O 4 | R 7, 9
    Penetration: X 3 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 4 | O 3 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 10 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7, 9
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 6 | Def 7
    shots: 9.4
    threes: 77
  - name: Kyle Korver
    position: SG
    games: 35
    starts: 1
    minutes: 24.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2, 5 | O 4 | R 7, 9
    Penetration: X 3, 5 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2-6, 8, 12 | O 10 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 4 | Def 9
    shots: 9.8
    threes: 78
  - name: DeAndre Liggins
    position: SG
    games: 61
    starts: 19
    minutes: 12.3
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 8
    Outside: X 3 | O 4 | R 7, 9
    Penetration: X 5 | O 3 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 15
    Rebound: Off 11 | Def 10
    shots: 2.2
    threes: 31
  - name: Deron Williams
    position: PG
    games: 24
    starts: 4
    minutes: 20.3
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 3, 5 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | T 30
    Assist: 5
    Turnovers: 6
    Help fouls: 6
    Defense: Steal none | F(1) 1-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 3 | Def 11
    shots: 11.1
    threes: 35
  - name: Derrick Williams
    position: PF
    games: 25
    starts: 0
    minutes: 17.1
    leeway: 2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 3-5, 11 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 2, 6, 12 | O 10 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 5 | Def 8
    shots: 9.8
    threes: 42
  - name: Kay Felder
    position: PG
    games: 42
    starts: 0
    minutes: 9.2
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 4
    Outside: X 3 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 4 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7, 9 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 6
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 5 | Def 13
    shots: 17.2
    threes: 15
  - name: Jordan McRae
    position: SG
    games: 37
    starts: 4
    minutes: 10.4
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 8
    Outside: X 3, 11 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 2, 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 10 | Def 9
    shots: 17
    threes: 31
  - name: James Jones
    position: SF
    games: 48
    starts: 2
    minutes: 7.9
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 8 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 8 | O 10 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 7
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 3 | Def 7
    shots: 9.7
    threes: 69
  - name: Mike Dunleavy
    position: SF
    games: 23
    starts: 2
    minutes: 15.9
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 3-5 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 2, 8, 12 | O 10 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 5 | Def 11
    shots: 8.4
    threes: 64
  - name: Chris Andersen
    position: C
    games: 12
    starts: 0
    minutes: 9.5
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 2, 8 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 8 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 4 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 15 | Def 15
    shots: 4.8
    threes: 13
  - name: Edy Tavares
    position: C
    games: 1
    starts: 0
    minutes: 24
    leeway: -4
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 13
    Help fouls: 5
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 20 | Def 17 | Crash 4
    shots: 5.5
    threes: 0
  - name: Larry Sanders
    position: C
    games: 5
    starts: 0
    minutes: 2.6
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-3 | O 4 | R 7, 9
    Penetration: X 2, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 19 | Def 4 | Crash 5
    shots: 6.2
    threes: 0
  - name: Dahntay Jones
    position: SF
    games: 1
    starts: 0
    minutes: 12
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2, 4 | O 10 | R 8-9
    Penetration: X 2, 5 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 5
    Turnovers: 7
    Help fouls: 2
    Defense: Steal none | F(1) 1-2 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 19 | Def 8 | Crash 1
    shots: 27.1
    threes: 22
  - name: Andrew Bogut
    position: C
    games: 1
    starts: 0
    minutes: 1
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10 | R 7, 9
    Penetration: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 8 | Def 5
    shots: 9.7
    threes: 0
