format: 1
for: strat
id: GSW17
name: 2016-17 Golden State Warriors
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 11.6
home edge: 2.7
stays: Briante Weber (1 of 2), Matt Barnes (2 of 2)
League FGA: 85.41
breaks: 60
players:
  - name: Klay Thompson
    position: SG
    games: 78
    starts: 78
    minutes: 34
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3, 5, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 9 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 7
    shots: 18.6
    threes: 48
  - name: Stephen Curry
    position: PG
    games: 79
    starts: 79
    minutes: 33.4
    leeway: 4
    Shooter: 3
    Spots: 1*
    3-Pt rating: 12
    Outside: X 3-5 | O 10 | R 8 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 6
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 11
    shots: 20
    threes: 52
  - name: Draymond Green
    position: PF
    games: 76
    starts: 76
    minutes: 32.5
    leeway: 4
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 3, 5 | O 4 | R 8 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 6
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-11 | F(1) 12-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-7, 10
    Block: 14
    Rebound: Off 11 | Def 15
    shots: 9.5
    threes: 37
  - name: Kevin Durant
    position: PF
    games: 62
    starts: 62
    minutes: 33.4
    leeway: 3
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-5, 9-10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 2, 6, 9-10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9-10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 0
    Defense: Steal 1-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 9 | Def 15
    shots: 19.5
    threes: 27
  - name: Andre Iguodala
    position: SF
    games: 76
    starts: 0
    minutes: 26.3
    leeway: -1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 10
    Outside: X 2-5, 7 | O 10 | R 8
    Penetration: X 3-6, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9, 12 | O 10 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 7 | O 10 | R 8
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 9 | Def 10
    shots: 3.2
    threes: 42
  - name: Shaun Livingston
    position: PG
    games: 76
    starts: 3
    minutes: 17.7
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 3-6, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 12 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 11 | Def 7
    shots: 4.3
    threes: 1
  - name: Zaza Pachulia
    position: C
    games: 70
    starts: 70
    minutes: 18.1
    leeway: 1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 2, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 3
    Turnovers: 9
    Help fouls: 5
    Defense: Steal 1-9 | F(1) 10-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 20 | Def 14 | Crash 1
    shots: 8.4
    threes: 1
  - name: Ian Clark
    position: SG
    games: 77
    starts: 0
    minutes: 14.8
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 3-5, 9-10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-5, 9, 11 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 9 | Def 6
    shots: 13.2
    threes: 37
  - name: Patrick McCaw
    position: SG
    games: 71
    starts: 20
    minutes: 15.1
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3-5, 9 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 6
    shots: 4.6
    threes: 49
  - name: David West
    position: C
    games: 68
    starts: 0
    minutes: 12.6
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 2
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 3-6, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 26-28 | T 29-30
    Assist: 5
    Turnovers: 7
    Help fouls: 7
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 11
    Rebound: Off 16 | Def 13
    shots: 9.1
    threes: 3
  - name: JaVale McGee
    position: C
    games: 77
    starts: 10
    minutes: 9.6
    leeway: -2
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 8-9 | O 10 | R 7
    Penetration: X 3, 5-6, 8-9, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8-10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-10
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 20 | Def 13 | Crash 2
    shots: 18.7
    threes: 1
  - name: James Michael McAdoo
    position: PF
    games: 52
    starts: 2
    minutes: 8.8
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 2, 4-5, 9 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 10 | R 8 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-8 | F(1) 9-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 20 | Def 10 | Crash 1
    shots: 7.7
    threes: 6
  - name: Kevon Looney
    position: C
    games: 53
    starts: 4
    minutes: 8.4
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 3-5, 7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 8
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 20 | Def 13 | Crash 1
    shots: 5.6
    threes: 5
  - name: Matt Barnes
    position: SF
    games: 20
    starts: 5
    minutes: 20.5
    leeway: 2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4 | O 10 | R 8
    Penetration: X 2, 4, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 13 | Def 15
    shots: 6.5
    threes: 57
  - name: Anderson Varejão
    position: C
    games: 14
    starts: 1
    minutes: 6.6
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 8
    Penetration: X 2, 4, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 19 | Def 12 | Crash 4
    shots: 2.7
    threes: 0
  - name: Damian Jones
    position: C
    games: 10
    starts: 0
    minutes: 8.5
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-4, 6 | O 10 | R 8 | F(2) 2
    Penetration: X 5, 9 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9, 12 | O 10 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 2-4, 6 | O 10
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 19 | Def 13 | Crash 2
    shots: 8.1
    threes: 0
  - name: Briante Weber
    position: PG
    games: 7
    starts: 0
    minutes: 6.6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 6
    Outside: X 2-4, 11 | O 10 | R 8
    Penetration: X 2, 4-5 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 2 | Def 9
    shots: 5.9
    threes: 19
