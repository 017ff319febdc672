format: 1
for: strat
id: ORL95
name: 1994-95 Orlando Magic
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 7.1
home edge: 3.6
swing bonus: -1
League FGA: 81.49
breaks: 78
players:
  - name: Shaquille O'Neal
    position: C
    games: 79
    starts: 79
    minutes: 37
    leeway: 6
    Shooter: 4
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-5, 7 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 6-7, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 18 | Def 14 | Crash 2
    shots: 22
    threes: 0
  - name: Anfernee Hardaway
    position: PG
    games: 77
    starts: 77
    minutes: 37.7
    leeway: 4
    Shooter: 2
    Spots: 1*
    3-Pt rating: 6
    Outside: X 3-4, 7 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 0
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 19 | Def 8 | Crash 2
    shots: 14.6
    threes: 20
  - name: Horace Grant
    position: PF
    games: 74
    starts: 74
    minutes: 36.4
    leeway: 5
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11 | R 12
    Penetration: X 3-5, 7 | O 10 | R 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2, 4 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 20 | Def 16 | Crash 1
    shots: 10.3
    threes: 1
  - name: Nick Anderson
    position: SG
    games: 76
    starts: 76
    minutes: 34.1
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-3, 5 | O 4 | R 12
    Penetration: X 2, 4, 10 | R 12 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 10 | R 12 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 0
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 14 | Def 10
    shots: 13.4
    threes: 47
  - name: Donald Royal
    position: SF
    games: 70
    starts: 68
    minutes: 26.3
    leeway: -2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 1
    Outside: X 3 | O 4 | R 10 | F(2) 2
    Penetration: X 9 | O 12 | R 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 9 | O 12 | R 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 9-10 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 13
    shots: 7.3
    threes: 0
  - name: Brian Shaw
    position: PG
    games: 78
    starts: 9
    minutes: 23.5
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-4, 10 | O 11 | R 12
    Penetration: X 3-5, 10 | R 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-4 | O 11-12 | R 10
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-28 | T 29-30
    Assist: 6
    Turnovers: 5
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 17 | Def 12
    shots: 9
    threes: 36
  - name: Dennis Scott
    position: SF
    games: 62
    starts: 10
    minutes: 24.2
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3 | O 4 | R 10
    Penetration: X 2, 4 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 9-10 | O 12 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 8 | Def 10
    shots: 15
    threes: 56
  - name: Anthony Bowie
    position: SG
    games: 77
    starts: 4
    minutes: 16.4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-4, 10 | O 11 | R 12
    Penetration: X 3-5, 10 | R 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 11-12 | O 9 | R 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 17 | Def 7
    shots: 8.4
    threes: 12
  - name: Anthony Avent
    position: PF
    games: 71
    starts: 3
    minutes: 15
    leeway: -1
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2 | O 4 | R 12
    Penetration: X 5 | O 3 | R 12 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 10 | R 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-14 | Open 19-20
    X columns: 2-6, 10 | 2-5, 11 | 2-5, 11 | 2-7, 10
    Block: 10
    Rebound: Off 20 | Def 16 | Crash 1
    shots: 8.4
    threes: 0
  - name: Jeff Turner
    position: PF
    games: 49
    starts: 5
    minutes: 11.8
    leeway: -2
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 10
    Outside: X 2, 4 | O 3, 12 | R 10
    Penetration: X 3, 6 | O 12 | R 10 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 11
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 14 | Def 12
    shots: 11
    threes: 42
  - name: Tree Rollins
    position: C
    games: 51
    starts: 3
    minutes: 9.4
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3 | O 4 | R 12 | F(2) 2
    Penetration: X 2, 4 | O 10 | R 12 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | R 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-6, 10 | 2-5, 11 | 2-5, 11 | 2-7, 10
    Block: 16
    Rebound: Off 17 | Def 12
    shots: 0.5
    threes: 0
  - name: Brooks Thompson
    position: PG
    games: 38
    starts: 2
    minutes: 6.5
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-3, 6 | O 4 | R 12
    Penetration: X 3-4, 7 | O 10 | R 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11 | O 9 | R 10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-27 | T 28-30
    Assist: 6
    Turnovers: 7
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 16 | Def 8
    shots: 14.9
    threes: 52
  - name: Darrell Armstrong
    position: PG
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3, 5 | O 4 | R 10 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 10 | O 9 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 21-26 | T 27-30
    FB passing: Dazzler 1-5 | FB shot 6-20 | Stolen 21-26 | T 27-30
    Assist: 16
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 20 | Def 1 | Crash 2
    shots: 59.7
    threes: 68
  - name: Geert Hammink
    position: C
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 4 | O 10 | R 12
    Penetration: X 2, 5 | O 4 | R 12 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 4 | R 12 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 7
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 6 | Def 20
    shots: 25.4
    threes: 0
  - name: Keith Tower
    position: C
    games: 3
    starts: 0
    minutes: 2.3
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2, 4 | O 3, 12 | R 10
    Penetration: X 2, 5 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 0
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 20 | Def 20 | Crash 4
    shots: 8.4
    threes: 0
