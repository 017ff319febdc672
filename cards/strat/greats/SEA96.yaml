format: 1
for: strat
id: SEA96
name: 1995-96 Seattle SuperSonics
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 7.8
home edge: 3.9
swing bonus: 0
League FGA: 80.18
breaks: 60
players:
  - name: Gary Payton
    position: PG
    games: 81
    starts: 81
    minutes: 39
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 12 | R 9-10
    Penetration: X 3, 5, 7 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-29 | T 30
    Assist: 6
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-8 | F(1) 9-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 18 | Def 11 | Crash 1
    shots: 14
    threes: 22
  - name: Hersey Hawkins
    position: SG
    games: 82
    starts: 82
    minutes: 34.4
    leeway: 2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 2, 4-5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-9 | F(1) 10-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 14 | Def 9
    shots: 12
    threes: 39
  - name: Shawn Kemp
    position: PF
    games: 79
    starts: 76
    minutes: 33.3
    leeway: 5
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3-5 | O 11-12 | R 9-10 | F(2) 2
    Penetration: X 4, 8 | O 12 | R 9-10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8 | O 12 | R 9-10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 7 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 21-26 | T 27-30
    FB passing: Dazzler 1-4 | FB shot 5-20 | Stolen 21-26 | T 27-30
    Assist: 2
    Turnovers: 8
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 17 | Def 17 | Crash 2
    shots: 14.3
    threes: 1
  - name: Detlef Schrempf
    position: SF
    games: 63
    starts: 60
    minutes: 34.9
    leeway: 4
    Shooter: 2
    Spots: 1*
    3-Pt rating: 6
    Outside: X 3, 5 | O 4 | R 9-10 | F(2) 2
    Penetration: X 6 | O 12 | R 9-10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | R 9-10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 15 | Def 14
    shots: 12.6
    threes: 22
  - name: Sam Perkins
    position: PF
    games: 82
    starts: 20
    minutes: 26.5
    leeway: -1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2 | O 4 | R 9-10
    Penetration: X 4 | O 2, 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-7 | F(1) 8-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 14 | Def 12
    shots: 12.6
    threes: 42
  - name: Vincent Askew
    position: SG
    games: 69
    starts: 2
    minutes: 25
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-5 | O 11-12 | R 9-10
    Penetration: X 2, 4, 7 | O 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 16 | Def 10
    shots: 10.2
    threes: 19
  - name: Ervin Johnson
    position: C
    games: 81
    starts: 60
    minutes: 18.8
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5 | O 11-12 | R 9-10
    Penetration: X 3-5 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 11 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-27 | T 28-30
    Assist: 1
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-7, 10
    Block: 12
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 10.2
    threes: 1
  - name: Nate McMillan
    position: PG
    games: 55
    starts: 14
    minutes: 22.9
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 11 | O 4 | R 8, 10
    Penetration: X 3-4, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 9-10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 14 | Def 13
    shots: 2.7
    threes: 49
  - name: Frank Brickowski
    position: C
    games: 63
    starts: 8
    minutes: 15.7
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5, 11 | O 12 | R 9-10
    Penetration: X 3-6 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 11-12 | R 9-10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-28 | T 29-30
    Assist: 2
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 10 | Def 11
    shots: 11.1
    threes: 28
  - name: David Wingate
    position: SG
    games: 60
    starts: 3
    minutes: 11.6
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2, 4 | O 3, 12 | R 9-10
    Penetration: X 3, 5 | O 4 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 4 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6, 11-12 | O 8 | R 9-10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 15 | Def 6
    shots: 9.6
    threes: 14
  - name: Eric Snow
    position: PG
    games: 43
    starts: 1
    minutes: 9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 3
    Outside: X 5 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 9-10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 26-28 | T 29-30
    Assist: 7
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 16 | Def 11
    shots: 5.1
    threes: 8
  - name: Steve Scheffler
    position: C
    games: 35
    starts: 2
    minutes: 5.2
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-6 | O 11-12 | R 9-10
    Penetration: X 2, 4, 6, 8 | O 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 9-10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 17 | Def 11 | Crash 1
    shots: 5.3
    threes: 8
  - name: Sherell Ford
    position: SF
    games: 28
    starts: 1
    minutes: 5
    leeway: -1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3, 5 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 6 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 11 | O 5 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 10 | Crash 1
    shots: 21.3
    threes: 27
