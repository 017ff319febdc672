format: 1
for: strat
id: CHI96
name: 1995-96 Chicago Bulls
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 12.2
home edge: 3.9
swing bonus: 0
stays: John Salley (2 of 2)
League FGA: 80.18
breaks: 57
players:
  - name: Michael Jordan
    position: SG
    games: 82
    starts: 82
    minutes: 37.7
    leeway: 4
    Shooter: 4
    Spots: 2*
    3-Pt rating: 4
    Outside: X 3-5 | O 10 | R 7 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 8 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 0
    Defense: Steal 1-9 | F(1) 10-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 17 | Def 15
    shots: 23
    threes: 14
  - name: Scottie Pippen
    position: SF
    games: 77
    starts: 77
    minutes: 36.7
    leeway: 6
    Shooter: 2
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-4, 11 | O 10 | R 7
    Penetration: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 5
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-8 | F(1) 9-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 17 | Def 14
    shots: 16.3
    threes: 33
  - name: Toni Kukoč
    position: SF
    games: 81
    starts: 20
    minutes: 26
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-5 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 9-10 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 15.3
    threes: 28
  - name: Dennis Rodman
    position: PF
    games: 64
    starts: 57
    minutes: 32.6
    leeway: 5
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-5 | O 10 | R 7
    Penetration: X 3-5, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2 | O 4 | R 7
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 2
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 20 | Def 19 | Crash 3
    shots: 1.2
    threes: 7
  - name: Steve Kerr
    position: PG
    games: 82
    starts: 0
    minutes: 23.4
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3-4, 6, 12 | O 10 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-6, 8, 11 | O 12 | R 9-10
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 7 | Def 5
    shots: 9.1
    threes: 50
  - name: Ron Harper
    position: PG
    games: 80
    starts: 80
    minutes: 23.6
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5 | O 10 | R 7
    Penetration: X 2, 4, 6, 12 | O 10 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 19 | Def 12 | Crash 1
    shots: 10.1
    threes: 20
  - name: Luc Longley
    position: C
    games: 62
    starts: 62
    minutes: 26.5
    leeway: 3
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 10 | R 7
    Penetration: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 6
    Help fouls: 3
    Defense: Steal none | F(1) 1-12 | Open 19-20
    X columns: 2-6, 10 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 15 | Def 12
    shots: 12.2
    threes: 0
  - name: Bill Wennington
    position: C
    games: 71
    starts: 20
    minutes: 15
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 9-10
    Penetration: X 3-4, 6 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 7 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 9 | O 10
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 14 | Def 10
    shots: 13.2
    threes: 1
  - name: Jud Buechler
    position: SF
    games: 74
    starts: 0
    minutes: 10
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 3-5, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-6, 10 | O 11-12 | R 7
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 12 | Crash 1
    shots: 11.3
    threes: 39
  - name: Dickey Simpkins
    position: PF
    games: 60
    starts: 12
    minutes: 11.4
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3-4 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 2
    Turnovers: 8
    Help fouls: 3
    Defense: Steal none | F(1) 1-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 13 | Crash 2
    shots: 12.2
    threes: 1
  - name: Randy Brown
    position: PG
    games: 68
    starts: 0
    minutes: 9.9
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2-4 | O 10 | R 7
    Penetration: X 3-4, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 3 | O 4 | R 7
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 13 | Def 9
    shots: 6.6
    threes: 5
  - name: Jason Caffey
    position: PF
    games: 57
    starts: 0
    minutes: 9.6
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2, 4 | O 10 | R 7
    Penetration: X 3, 5 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 19 | Def 11 | Crash 2
    shots: 11
    threes: 0
  - name: James Edwards
    position: C
    games: 28
    starts: 0
    minutes: 9.8
    leeway: -2
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10 | R 7
    Penetration: X 3-4, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2-4, 7 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 7
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 16 | Def 9
    shots: 13.5
    threes: 0
  - name: John Salley
    position: PF
    games: 17
    starts: 0
    minutes: 11.2
    leeway: -2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X none | O 4 | R 7
    Penetration: X 2, 12 | O 4 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 7 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 19
    Rebound: Off 20 | Def 14 | Crash 2
    shots: 2.4
    threes: 0
  - name: Jack Haley
    position: C
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 4 | O 10 | R 7
    Penetration: X 2, 4 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 7 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 1
    Turnovers: 8
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 18 | Def 15 | Crash 6
    shots: 32
    threes: 0
