format: 1
for: strat
id: GSW17
name: 2016-17 Golden State Warriors
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 11.6
home edge: 2.8
swing bonus: -2
stays: Briante Weber (1 of 2), Matt Barnes (2 of 2)
League FGA: 85.41
breaks: 58
players:
  - name: Klay Thompson
    position: SG
    games: 78
    starts: 78
    minutes: 34
    leeway: 4
    Shooter: 3
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3, 5, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 7
    shots: 20.1
    threes: 47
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
    Penetration: X 5, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-6, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 6
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 16 | Def 12
    shots: 20.8
    threes: 51
  - name: Draymond Green
    position: PF
    games: 76
    starts: 76
    minutes: 32.5
    leeway: 4
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2, 5 | O 4 | R 8
    Penetration: X 2, 5 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 6
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-13 | F(1) 14-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-7, 10
    Block: 12
    Rebound: Off 12 | Def 15
    shots: 10.5
    threes: 38
  - name: Kevin Durant
    position: PF
    games: 62
    starts: 62
    minutes: 33.4
    leeway: 4
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5-6, 9 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8, 10 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 10-11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 8 | Def 15
    shots: 20.3
    threes: 29
  - name: Andre Iguodala
    position: SF
    games: 76
    starts: 0
    minutes: 26.3
    leeway: -1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 10
    Outside: X 2-6 | O 10 | R 7
    Penetration: X 3-5, 9-10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 9 | Def 10
    shots: 4.3
    threes: 43
  - name: Shaun Livingston
    position: PG
    games: 76
    starts: 3
    minutes: 17.7
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 3-5, 7 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4, 7 | O 10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 10 | Def 8
    shots: 5.1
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
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 2, 5-6, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 25-27 | T 28-30
    Assist: 3
    Turnovers: 12
    Help fouls: 5
    Defense: Steal 1-8 | F(1) 9-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 19 | Def 14 | Crash 1
    shots: 10.4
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
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 3-6 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 10 | Def 7
    shots: 12.7
    threes: 39
  - name: Patrick McCaw
    position: SG
    games: 71
    starts: 20
    minutes: 15.1
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 3-5 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 8 | Def 5
    shots: 4.8
    threes: 53
  - name: David West
    position: C
    games: 68
    starts: 0
    minutes: 12.6
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 2
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3-6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-6, 12 | O 10 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-28 | T 29-30
    Assist: 5
    Turnovers: 8
    Help fouls: 6
    Defense: Steal 1-9 | F(1) 10-16 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 14
    Rebound: Off 15 | Def 13
    shots: 8.9
    threes: 1
  - name: JaVale McGee
    position: C
    games: 77
    starts: 10
    minutes: 9.6
    leeway: -2
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 8, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 8-9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8-9, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 10 | F(2) 2
    FT: 1-10
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 17
    Rebound: Off 19 | Def 13 | Crash 3
    shots: 18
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
    Outside: X 2-5, 9 | O 10 | R 7
    Penetration: X 2, 4-5, 9 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 20 | Def 12 | Crash 1
    shots: 9.1
    threes: 5
  - name: Kevon Looney
    position: C
    games: 53
    starts: 4
    minutes: 8.4
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5, 9, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4 | O 10 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 19 | Def 13 | Crash 1
    shots: 6.5
    threes: 6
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
    Penetration: X 2, 4, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 13 | Def 16
    shots: 4.4
    threes: 60
  - name: Anderson Varejão
    position: C
    games: 14
    starts: 1
    minutes: 6.6
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 2, 5, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 9-10 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 14
    Rebound: Off 18 | Def 13 | Crash 6
    shots: 4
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
    Outside: X 2-3, 6 | O 4 | R 8
    Penetration: X 2, 4-5 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 0
    Turnovers: 4
    Help fouls: 8
    Defense: Steal none | F(1) 1-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 19 | Def 11 | Crash 3
    shots: 4.7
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
    Outside: X 2-3, 6 | O 4 | R 8
    Penetration: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 6 | O 4 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 1 | Def 10
    shots: 6
    threes: 25
