format: 1
for: strat
id: PHO93
name: 1992-93 Phoenix Suns
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.7
home edge: 3.7
swing bonus: -2
stays: Alex Stivrins (1 of 4), Kurt Rambis (1 of 2)
League FGA: 85.95
breaks: 60
players:
  - name: Dan Majerle
    position: SG
    games: 82
    starts: 82
    minutes: 39
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-4, 11-12 | O 5 | R 10
    Penetration: X 2, 4, 6 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 10 | O 9 | R 11 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 14 | Def 10
    shots: 12
    threes: 40
  - name: Charles Barkley
    position: PF
    games: 76
    starts: 76
    minutes: 37.6
    leeway: 4
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 3-5, 11-12 | O 9 | R 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 10 | O 5 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-8 | F(1) 9-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 18 | Def 17 | Crash 1
    shots: 18.4
    threes: 14
  - name: Danny Ainge
    position: SG
    games: 80
    starts: 0
    minutes: 27
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 11 | O 5 | R 10
    Penetration: X 3-4, 6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 11 | O 9 | R 10
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 11 | Def 10
    shots: 12.7
    threes: 48
  - name: Tom Chambers
    position: PF
    games: 73
    starts: 0
    minutes: 23.6
    leeway: -2
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 2
    Outside: X 3 | O 4 | R 10
    Penetration: X 2, 4 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 11 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 15 | Def 15
    shots: 18.5
    threes: 3
  - name: Kevin Johnson
    position: PG
    games: 49
    starts: 47
    minutes: 33.5
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-5 | O 11-12 | R 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 6 | O 12 | R 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 6 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 15 | Def 6
    shots: 12.8
    threes: 1
  - name: Cedric Ceballos
    position: SF
    games: 74
    starts: 46
    minutes: 21.7
    leeway: 0
    Shooter: 2
    Spots: 1*
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 16 | Crash 3
    shots: 15
    threes: 1
  - name: Mark West
    position: C
    games: 82
    starts: 82
    minutes: 19
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 9 | O 11-12 | R 10
    Penetration: X 2, 4-5, 7, 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 9 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10-11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 10 | O 11-12
    FT: 1-11
    Passing: Dazzler none | Open 1-2 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 28-29 | T 30
    Assist: 0
    Turnovers: 4
    Help fouls: 6
    Defense: Steal none | F(1) 1-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 18 | Def 13 | Crash 2
    shots: 7.2
    threes: 0
  - name: Richard Dumas
    position: SF
    games: 48
    starts: 32
    minutes: 27.5
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-4, 7 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-11 | F(1) 12-16 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 17 | Def 13 | Crash 2
    shots: 17.7
    threes: 0
  - name: Frank Johnson
    position: PG
    games: 77
    starts: 0
    minutes: 14.6
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 2
    Outside: X 2-3, 5 | O 4 | R 10
    Penetration: X 3-5 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 11
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 19 | Def 9
    shots: 12.2
    threes: 3
  - name: Oliver Miller
    position: C
    games: 56
    starts: 1
    minutes: 19.1
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5 | O 11-12 | R 10
    Penetration: X 3, 5-6 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 3
    Turnovers: 8
    Help fouls: 5
    Defense: Steal 1-6 | F(1) 7-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 17 | Def 14
    shots: 10.7
    threes: 1
  - name: Negele Knight
    position: PG
    games: 52
    starts: 35
    minutes: 17.1
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-3, 11 | O 4 | R 10
    Penetration: X 2, 4, 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 16 | Def 5
    shots: 14.2
    threes: 2
  - name: Jerrod Mustaf
    position: PF
    games: 32
    starts: 9
    minutes: 10.5
    leeway: -2
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3-4 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-9 | F(1) 10-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 18 | Def 17 | Crash 2
    shots: 15
    threes: 0
  - name: Tim Kempton
    position: PF
    games: 30
    starts: 0
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3 | O 4 | R 10 | F(2) 2
    Penetration: X 2, 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 2-4, 10 | O 11-12
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 4
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 17 | Def 14
    shots: 10.5
    threes: 0
  - name: Kurt Rambis
    position: PF
    games: 5
    starts: 0
    minutes: 8.2
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 5 | R 10
    Penetration: X 3-4, 6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 24-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 24-27 | T 28-30
    Assist: 1
    Turnovers: 10
    Help fouls: 2
    Defense: Steal 1-14 | F(1) 15-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 18 | Def 15
    shots: 6.8
    threes: 0
  - name: Alex Stivrins
    position: PF
    games: 10
    starts: 0
    minutes: 3.5
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 3-6, 12 | R 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | R 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 23-26 | T 27-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 23-26 | T 27-30
    Assist: 1
    Turnovers: 12
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 19 | Def 15
    shots: 20
    threes: 5
