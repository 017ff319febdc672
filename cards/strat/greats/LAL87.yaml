format: 1
for: strat
id: LAL87
name: 1986-87 Los Angeles Lakers
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 9.3
home edge: 6
swing bonus: -1
stays: Frank Brickowski (1 of 2), Mychal Thompson (2 of 2)
League FGA: 88.79
breaks: 47
players:
  - name: Magic Johnson
    position: PG
    games: 80
    starts: 80
    minutes: 36.3
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 2
    Outside: X 4-5, 9 | O 10 | R 12 | F(2) 2-3
    Penetration: X 7, 10 | R 12 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 6, 10 | R 12 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 8, 11 | O 12 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 11 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-5 | Open 6-12 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-8 | FB shot 9-21 | Stolen 28 | T 29-30
    Assist: 8
    Turnovers: 6
    Help fouls: 0
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 14 | Crash 2
    shots: 16.4
    threes: 2
  - name: James Worthy
    position: SF
    games: 82
    starts: 82
    minutes: 34.4
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-5, 10 | O 11 | R 12 | F(2) 2
    Penetration: X 2, 6, 8 | O 10 | R 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 10 | R 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 4 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 19 | Def 13
    shots: 16.2
    threes: 1
  - name: Byron Scott
    position: SG
    games: 82
    starts: 82
    minutes: 33.3
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-4, 11 | O 10 | R 12
    Penetration: X 2, 5, 9 | O 10 | R 12 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 10 | R 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-6, 9 | O 10 | R 11 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1-7 | F(1) 8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 9 | Def 9
    shots: 15.5
    threes: 11
  - name: Kareem Abdul-Jabbar
    position: C
    games: 78
    starts: 78
    minutes: 31.3
    leeway: 5
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10 | R 12
    Penetration: X 2, 5-6, 9 | O 10 | R 12 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7 | O 10 | R 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3, 6 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 15 | Def 12
    shots: 15.7
    threes: 0
  - name: Michael Cooper
    position: SG
    games: 82
    starts: 2
    minutes: 27.5
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-4 | O 11-12 | R 10
    Penetration: X 3-5 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 9-10 | O 11 | R 12
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 5
    Rebound: Off 11 | Def 7
    shots: 12.3
    threes: 30
  - name: A.C. Green
    position: PF
    games: 79
    starts: 72
    minutes: 28.4
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 10
    Penetration: X 2, 4-5 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 4 | O 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 10.2
    threes: 1
  - name: Kurt Rambis
    position: PF
    games: 78
    starts: 10
    minutes: 19.4
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 10
    Penetration: X 3, 5, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-3, 5 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 1
    Turnovers: 6
    Help fouls: 7
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 17 | Def 16 | Crash 3
    shots: 8.6
    threes: 0
  - name: Billy Thompson
    position: SF
    games: 59
    starts: 0
    minutes: 12.9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10 | R 12
    Penetration: X 3, 5-6, 9 | O 10 | R 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 10 | R 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 12
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 12.5
    threes: 1
  - name: Mychal Thompson
    position: PF
    games: 33
    starts: 1
    minutes: 20.6
    leeway: 1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2, 4 | O 3, 12 | R 10
    Penetration: X 2, 5 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 1
    Turnovers: 6
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 9
    Rebound: Off 20 | Def 12 | Crash 1
    shots: 15.1
    threes: 1
  - name: Wes Matthews
    position: PG
    games: 50
    starts: 0
    minutes: 10.6
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-4, 6 | O 11-12 | R 10
    Penetration: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 11 | O 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-29 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 14 | Def 8
    shots: 12.1
    threes: 1
  - name: Frank Brickowski
    position: PF
    games: 37
    starts: 0
    minutes: 10.9
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3-5 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 2-3, 5 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 17 | Def 14 | Crash 3
    shots: 9.5
    threes: 0
  - name: Mike Smrek
    position: C
    games: 35
    starts: 3
    minutes: 6.7
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2, 4 | O 10 | R 12
    Penetration: X 2, 6 | O 4 | R 12 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | R 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 2-3, 5 | O 4
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 24-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 24-27 | T 28-30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 15 | Def 8
    shots: 11.9
    threes: 0
  - name: Adrian Branch
    position: SF
    games: 32
    starts: 0
    minutes: 6.8
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 1
    Outside: X 4-6 | O 10 | R 12 | F(2) 2-3
    Penetration: X 4-5 | O 10 | R 12 | F(2) 6-8 | X+F(1) 2-3 | BL 11
    Inside: X 4-5 | O 10 | R 12 | F(2) 6-8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9 | O 11 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3, 11 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 8
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 18 | Def 16 | Crash 3
    shots: 16.5
    threes: 3
