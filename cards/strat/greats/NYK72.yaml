format: 1
for: strat
options:
  - no-threes
id: NYK72
name: 1971-72 New York Knicks
season: 1971-72
games: 82
drafted: no
league scoring: 97.8
season margin: 2.5
home edge: 3.5
swing bonus: -2
stays: Earl Monroe (2 of 2), Dave Stallworth (1 of 2), Mike Riordan (1 of 2), Charlie Paulk (2 of 2), Luther Rackley (2 of 2)
League FGA: 95.52
breaks: 27
players:
  - name: Walt Frazier
    position: PG
    games: 77
    starts: 0
    minutes: 40.6
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-5, 11-12 | O 9 | R 10 | F(2) 2
    Penetration: X 4, 6, 12 | R 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 6, 12 | R 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 18 | Def 12 | Crash 1
    shots: 14
    threes: 0
  - name: Dave DeBusschere
    position: PF
    games: 80
    starts: 0
    minutes: 38.4
    leeway: 4
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 4 | O 2-3 | R 10
    Penetration: X 3-4 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 18 | Def 17 | Crash 1
    shots: 13.8
    threes: 0
  - name: Jerry Lucas
    position: C
    games: 77
    starts: 0
    minutes: 38
    leeway: 5
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5, 11-12 | O 9 | R 10
    Penetration: X 3-6 | O 12 | R 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7, 12 | R 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 17 | Def 16 | Crash 2
    shots: 12.3
    threes: 0
  - name: Bill Bradley
    position: SF
    games: 78
    starts: 0
    minutes: 35.6
    leeway: 4
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-5 | O 11-12 | R 10
    Penetration: X 2, 4, 7 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 13 | Def 8
    shots: 13.9
    threes: 0
  - name: Dick Barnett
    position: SG
    games: 79
    starts: 0
    minutes: 28.6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 10
    Penetration: X 2, 4-5 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 7 | Def 5
    shots: 14
    threes: 0
  - name: Phil Jackson
    position: PF
    games: 80
    starts: 0
    minutes: 15.9
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3, 11 | O 4 | R 9 | F(2) 2
    Penetration: X 2, 10, 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 18 | Def 17 | Crash 1
    shots: 12.1
    threes: 0
  - name: Earl Monroe
    position: SG
    games: 60
    starts: 0
    minutes: 20.6
    leeway: -2
    Shooter: 2
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3, 6 | O 4 | R 10 | F(2) 2
    Penetration: X 8 | O 12 | R 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 7 | O 12 | R 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7, 9 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 10 | Def 5
    shots: 18.2
    threes: 0
  - name: Dean Meminger
    position: SG
    games: 78
    starts: 0
    minutes: 15
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-5 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-16 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 18 | Def 12
    shots: 8.4
    threes: 0
  - name: Luther Rackley
    position: C
    games: 62
    starts: 0
    minutes: 10
    leeway: -2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 11-12 | R 10
    Penetration: X 2, 4, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-4 | F(1) 5-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 9
    Rebound: Off 18 | Def 16 | Crash 1
    shots: 12
    threes: 0
  - name: Willis Reed
    position: C
    games: 11
    starts: 0
    minutes: 33
    leeway: 1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2, 5 | O 4 | R 10
    Penetration: X 3, 6 | O 4 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 18 | Def 15
    shots: 12
    threes: 0
  - name: Eddie Mast
    position: PF
    games: 40
    starts: 0
    minutes: 6.8
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X none | O 4 | R 10 | F(2) 2
    Penetration: X 2, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 19 | Def 18 | Crash 1
    shots: 9.1
    threes: 0
  - name: Dave Stallworth
    position: SF
    games: 14
    starts: 0
    minutes: 16.1
    leeway: 0
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3-4 | O 11-12 | R 10 | F(2) 2
    Penetration: X 8 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | R 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-15 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 19 | Def 13
    shots: 11.9
    threes: 0
  - name: Eddie Miles
    position: SG
    games: 42
    starts: 0
    minutes: 4.7
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-4, 11-12 | O 5 | R 10
    Penetration: X 2, 4, 6 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 14 | Def 5
    shots: 5.3
    threes: 0
  - name: Charlie Paulk
    position: PF
    games: 28
    starts: 0
    minutes: 5.4
    leeway: -1
    Shooter: 1
    Spots: 4* I
    3-Pt rating: 1
    Outside: X none | O 4 | R 10
    Penetration: X 3 | O 4 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 4 | O 3 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 19 | Def 18 | Crash 1
    shots: 7.7
    threes: 0
  - name: Greg Fillmore
    position: C
    games: 10
    starts: 0
    minutes: 6.7
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X none | O 4 | R 10
    Penetration: X 4 | O 3 | R 10 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 15 | Def 17
    shots: 4.6
    threes: 0
  - name: Mike Price
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X none | O 4 | R 10 | F(2) 2
    Penetration: X 12 | O 4 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 20 | Def 15 | Crash 1
    shots: 17.3
    threes: 0
  - name: Mike Riordan
    position: SF
    games: 4
    starts: 0
    minutes: 8.3
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 4 | O 2-3 | R 10
    Penetration: X 3-4 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 4 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-8 | F(1) 9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 1 | Def 7
    shots: 2.8
    threes: 0
