format: 1
for: strat
id: GSW16
name: 2015-16 Golden State Warriors
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 10.8
home edge: 2.9
swing bonus: 1
stays: Anderson Varejão (2 of 2), Jason Thompson (1 of 2)
League FGA: 84.57
breaks: 64
players:
  - name: Draymond Green
    position: PF
    games: 81
    starts: 81
    minutes: 34.7
    leeway: 5
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-5, 11 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 26-28 | T 29-30
    Assist: 6
    Turnovers: 8
    Help fouls: 3
    Defense: Steal 1-8 | F(1) 9-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 13 | Def 15
    shots: 10.4
    threes: 29
  - name: Stephen Curry
    position: PG
    games: 79
    starts: 79
    minutes: 34.2
    leeway: 5
    Shooter: 4
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3-5, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 9, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9-10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6, 8, 11 | O 10 | R 9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 15 | Def 13
    shots: 21.2
    threes: 51
  - name: Klay Thompson
    position: SG
    games: 80
    starts: 80
    minutes: 33.3
    leeway: 4
    Shooter: 3
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 3, 5-6 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-6, 9 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 6 | Def 9
    shots: 19.3
    threes: 48
  - name: Harrison Barnes
    position: SF
    games: 66
    starts: 59
    minutes: 30.9
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-4, 10 | O 11-12 | R 9
    Penetration: X 2, 5, 10, 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 12 | Def 10
    shots: 10.9
    threes: 35
  - name: Andre Iguodala
    position: SF
    games: 65
    starts: 1
    minutes: 26.6
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-6 | O 10 | R 9
    Penetration: X 3-5, 7 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10, 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 8
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-7 | F(1) 8-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 11 | Def 10
    shots: 4.8
    threes: 41
  - name: Shaun Livingston
    position: PG
    games: 78
    starts: 3
    minutes: 19.5
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 2
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 3-5, 9-10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2, 5 | O 4 | R 9
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 4
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 8
    Rebound: Off 14 | Def 7
    shots: 6.9
    threes: 3
  - name: Andrew Bogut
    position: C
    games: 70
    starts: 66
    minutes: 20.7
    leeway: 2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 10 | O 11-12 | R 9
    Penetration: X 3-6, 8 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-7 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | X+F(1) 2
    Three: X 2-5, 9 | O 10
    FT: 1-10
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 3
    Turnovers: 5
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-7, 10
    Block: 13
    Rebound: Off 17 | Def 16
    shots: 4.9
    threes: 0
  - name: Leandro Barbosa
    position: SG
    games: 68
    starts: 0
    minutes: 15.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3-5, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 3
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-6 | F(1) 7-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 10 | Def 6
    shots: 11.4
    threes: 30
  - name: Brandon Rush
    position: SG
    games: 72
    starts: 25
    minutes: 14.7
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 14
    Outside: X 2, 5 | O 4 | R 9
    Penetration: X 3, 6 | O 4 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 8 | Def 14
    shots: 6.5
    threes: 62
  - name: Marreese Speights
    position: C
    games: 72
    starts: 0
    minutes: 11.6
    leeway: -1
    Shooter: 3
    Spots: 3* I
    3-Pt rating: 4
    Outside: X 2-3, 5 | O 4 | R 8
    Penetration: X 3-5 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 20 | Def 14
    shots: 20.3
    threes: 13
  - name: Festus Ezeli
    position: C
    games: 46
    starts: 13
    minutes: 16.7
    leeway: 1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 18 | Def 15 | Crash 2
    shots: 10.5
    threes: 0
  - name: Ian Clark
    position: SG
    games: 66
    starts: 1
    minutes: 8.8
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 10 | O 11-12 | R 9
    Penetration: X 3, 5, 10, 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 11 | Def 8
    shots: 11.3
    threes: 39
  - name: James Michael McAdoo
    position: PF
    games: 41
    starts: 1
    minutes: 6.4
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3-5, 7 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6-7 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9-10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 19 | Def 7 | Crash 2
    shots: 9.1
    threes: 3
  - name: Anderson Varejão
    position: C
    games: 22
    starts: 0
    minutes: 8.5
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 9
    Penetration: X 2, 4, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10, 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 18 | Def 14
    shots: 7.4
    threes: 0
  - name: Jason Thompson
    position: C
    games: 28
    starts: 1
    minutes: 6.4
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 4-5, 7 | O 10 | R 9 | F(2) 2-3
    Penetration: X 4, 10, 12 | R 9 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10, 12 | R 9 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 8-9 | O 11 | F(2) 5-7 | X+F(1) 2-3
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 17 | Def 15
    shots: 5.1
    threes: 0
  - name: Kevon Looney
    position: PF
    games: 5
    starts: 0
    minutes: 4.2
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 3, 5, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 0
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1 | F(1) 2-12 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 19 | Def 18 | Crash 3
    shots: 13.2
    threes: 23
