format: 1
for: strat
id: LAL89
name: 1988-89 Los Angeles Lakers
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 7.2
home edge: 6.3
League FGA: 88.97
breaks: 36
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
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 2, 5, 9-10 | O 12 | R 7 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 12 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 18 | Def 13
    shots: 14.5
    threes: 2
  - name: Magic Johnson
    position: PG
    games: 77
    starts: 77
    minutes: 37.5
    leeway: 1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 5
    Outside: X 3-5 | O 10 | R 7 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4-5 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-5 | Open 6-12 | Stolen 29 | T 30
    FB passing: Dazzler 1-8 | FB shot 9-21 | Stolen 29 | T 30
    Assist: 9
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 17 | Def 17 | Crash 1
    shots: 13.7
    threes: 14
  - name: Byron Scott
    position: SG
    games: 74
    starts: 73
    minutes: 35.2
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 7
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 12 | Def 10
    shots: 16.6
    threes: 15
  - name: A.C. Green
    position: PF
    games: 82
    starts: 82
    minutes: 30.6
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10 | R 7
    Penetration: X 2, 4, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 20 | Def 17 | Crash 1
    shots: 10.5
    threes: 1
  - name: Mychal Thompson
    position: C
    games: 80
    starts: 8
    minutes: 24.9
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 14
    shots: 8.2
    threes: 0
  - name: Michael Cooper
    position: SG
    games: 80
    starts: 13
    minutes: 24.3
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 7
    Penetration: X 3-5 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 7 | Def 8
    shots: 8
    threes: 45
  - name: Kareem Abdul-Jabbar
    position: C
    games: 74
    starts: 74
    minutes: 22.9
    leeway: 2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 7
    Penetration: X 3-5 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 14 | Def 13
    shots: 13.4
    threes: 0
  - name: Orlando Woolridge
    position: SF
    games: 74
    starts: 0
    minutes: 20.1
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 5 | O 4 | R 7 | F(2) 2-3
    Penetration: X 4 | O 12 | R 7 | F(2) 5-6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7 | F(2) 5-6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5 | O 11 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 5
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 18 | Def 14
    shots: 11.7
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
    Outside: X 3-4, 6 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3 | O 4 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-16 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 19 | Def 12 | Crash 1
    shots: 14.6
    threes: 6
  - name: David Rivers
    position: PG
    games: 47
    starts: 0
    minutes: 9.4
    leeway: -2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 2
    Outside: X 3, 5 | O 4 | R 7 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 7
    Turnovers: 8
    Help fouls: 7
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 19 | Def 8
    shots: 10.8
    threes: 5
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
    Fastbreak: X 5, 9, 11 | O 12 | F(2) 4, 6-7 | X+F(1) 2-3
    Three: X 2-4, 11 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 1
    Turnovers: 11
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-10 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 18 | Def 15 | Crash 2
    shots: 9.9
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
    Outside: X 2, 4 | O 10 | R 7
    Penetration: X 3, 5 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 8
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 12 | Def 15
    shots: 9.6
    threes: 3
