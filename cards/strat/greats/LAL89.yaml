format: 1
for: strat
id: LAL89
name: 1988-89 Los Angeles Lakers
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 7.2
home edge: 6.5
swing bonus: 0
League FGA: 88.97
breaks: 38
players:
  - name: James Worthy
    position: SF
    games: 81
    starts: 81
    minutes: 36.5
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12 | R 7
    Penetration: X 2, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 19 | Def 14
    shots: 15
    threes: 2
  - name: Magic Johnson
    position: PG
    games: 77
    starts: 77
    minutes: 37.5
    leeway: 2
    Shooter: 2
    Spots: 1*
    3-Pt rating: 5
    Outside: X 3-4, 6 | O 10 | R 7 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4-5 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-5 | Open 6-12 | Stolen 29 | T 30
    FB passing: Dazzler 1-8 | FB shot 9-21 | Stolen 29 | T 30
    Assist: 9
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 16 | Crash 1
    shots: 14.1
    threes: 14
  - name: Byron Scott
    position: SG
    games: 74
    starts: 73
    minutes: 35.2
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 7
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 11 | Def 10
    shots: 16.7
    threes: 16
  - name: A.C. Green
    position: PF
    games: 82
    starts: 82
    minutes: 30.6
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3-4, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 6, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 19 | Def 16 | Crash 1
    shots: 10
    threes: 2
  - name: Mychal Thompson
    position: C
    games: 80
    starts: 8
    minutes: 24.9
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 9, 11 | O 10 | R 7
    Penetration: X 3-6, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 17 | Def 14
    shots: 9
    threes: 0
  - name: Michael Cooper
    position: SG
    games: 80
    starts: 13
    minutes: 24.3
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 11 | O 10 | R 7
    Penetration: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 8 | Def 9
    shots: 7.8
    threes: 45
  - name: Kareem Abdul-Jabbar
    position: C
    games: 74
    starts: 74
    minutes: 22.9
    leeway: 1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6, 12 | O 10 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 15 | Def 12
    shots: 14.7
    threes: 0
  - name: Orlando Woolridge
    position: SF
    games: 74
    starts: 0
    minutes: 20.1
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 4 | O 10 | R 7 | F(2) 2-3
    Penetration: X 4 | O 12 | R 7 | F(2) 5-6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7 | F(2) 5-6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 10 | O 11 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3, 6 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 5
    Help fouls: 4
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 17 | Def 15
    shots: 13.1
    threes: 0
  - name: Tony Campbell
    position: SF
    games: 63
    starts: 2
    minutes: 12.5
    leeway: -2
    Shooter: 2
    Spots: 3*
    3-Pt rating: 3
    Outside: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 18 | Def 10 | Crash 1
    shots: 15
    threes: 5
  - name: David Rivers
    position: PG
    games: 47
    starts: 0
    minutes: 9.4
    leeway: -2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 2
    Outside: X 2-3, 11 | O 4 | R 7
    Penetration: X 2, 8 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 8
    Turnovers: 8
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 16 | Def 8
    shots: 11.1
    threes: 3
  - name: Mark McNamara
    position: C
    games: 39
    starts: 0
    minutes: 8.2
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 4, 6 | O 10 | R 7 | F(2) 2-3
    Penetration: X 9 | O 12 | R 7 | F(2) 5-6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 9, 12 | O 4 | R 7 | F(2) 5-6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 11 | O 12 | F(2) 6-8 | X+F(1) 2-3
    Three: X 2-4, 11 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 19 | Def 16 | Crash 2
    shots: 11.5
    threes: 0
  - name: Jeff Lamp
    position: SF
    games: 37
    starts: 0
    minutes: 4.8
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6, 12 | O 10 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 8
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 11 | Def 15
    shots: 8.6
    threes: 5
