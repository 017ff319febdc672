format: 1
for: strat
id: DET89
name: 1988-89 Detroit Pistons
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 5.8
home edge: 6.3
stays: Pace Mannion (1 of 2), Adrian Dantley (1 of 2), Mark Aguirre (2 of 2), Jim Rowinski (1 of 2), John Long (2 of 2)
League FGA: 88.97
breaks: 34
players:
  - name: Isiah Thomas
    position: PG
    games: 80
    starts: 76
    minutes: 36.6
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 3
    Outside: X 2-4, 11 | O 10 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | T 30
    Assist: 7
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 2
    Rebound: Off 13 | Def 11
    shots: 14.9
    threes: 9
  - name: Bill Laimbeer
    position: C
    games: 81
    starts: 81
    minutes: 32.6
    leeway: 4
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 3-5, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2 | O 4 | R 8-9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 15 | Def 16
    shots: 11.3
    threes: 8
  - name: Joe Dumars
    position: SG
    games: 69
    starts: 67
    minutes: 34.9
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 2
    Outside: X 3-5 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 7, 12 | O 10 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 0
    Defense: Steal 1-2 | F(1) 3 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 0
    Rebound: Off 11 | Def 6
    shots: 14
    threes: 3
  - name: Dennis Rodman
    position: SF
    games: 82
    starts: 8
    minutes: 26.9
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 2
    Outside: X 2-6 | O 10 | R 8-9
    Penetration: X 3-5, 7, 12 | O 10 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8, 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 10
    Rebound: Off 19 | Def 19 | Crash 3
    shots: 8.1
    threes: 5
  - name: Vinnie Johnson
    position: SG
    games: 82
    starts: 21
    minutes: 25.3
    leeway: 1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 2
    Outside: X 3-4, 11 | O 10 | R 8-9 | F(2) 2
    Penetration: X 5, 12 | O 10 | R 8-9 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 19 | Def 9 | Crash 1
    shots: 16.8
    threes: 3
  - name: Rick Mahorn
    position: PF
    games: 72
    starts: 61
    minutes: 24.9
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 3, 5, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 7
    Rebound: Off 19 | Def 16
    shots: 7.4
    threes: 0
  - name: John Salley
    position: PF
    games: 67
    starts: 21
    minutes: 21.8
    leeway: 2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3-4 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 12 | O 10 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | O 10 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 6 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-4 | 2-6, 10
    Block: 9
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 7.6
    threes: 1
  - name: Adrian Dantley
    position: SF
    games: 42
    starts: 42
    minutes: 31.9
    leeway: 2
    Shooter: 2
    Spots: 1*
    3-Pt rating: 1
    Outside: X 3-4 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 12 | O 10 | R 8-9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | O 10 | R 8-9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 2-4, 10 | O 11-12
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-4 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 1
    Rebound: Off 15 | Def 10
    shots: 12.5
    threes: 0
  - name: James Edwards
    position: C
    games: 76
    starts: 1
    minutes: 16.5
    leeway: 2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10 | R 8-9
    Penetration: X 2, 6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 3
    Rebound: Off 15 | Def 12
    shots: 12.7
    threes: 1
  - name: Mark Aguirre
    position: SF
    games: 36
    starts: 32
    minutes: 29.7
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3, 6 | O 4 | R 8-9 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 10 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 3
    Defense: Steal none | F(1) 1-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 19 | Def 13 | Crash 1
    shots: 15.2
    threes: 15
  - name: Micheal Williams
    position: PG
    games: 49
    starts: 0
    minutes: 7.3
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 3
    Outside: X 3 | O 4 | R 8-9 | F(2) 2
    Penetration: X 12 | O 4 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 6
    Turnovers: 8
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 12 | Def 6
    shots: 11.1
    threes: 7
  - name: John Long
    position: SG
    games: 24
    starts: 0
    minutes: 6.3
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 11 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal none | F(1) 1-14 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 3
    Rebound: Off 8 | Def 10
    shots: 10.3
    threes: 0
  - name: Fennis Dembo
    position: SF
    games: 31
    starts: 0
    minutes: 2.4
    leeway: 0
    Shooter: 2
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2-3, 5 | O 4 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 7
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 1
    Rebound: Off 18 | Def 20 | Crash 3
    shots: 16.4
    threes: 8
  - name: Darryl Dawkins
    position: C
    games: 14
    starts: 0
    minutes: 3.4
    leeway: -1
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-5 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 2-4, 11 | O 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 4
    Rebound: Off 18 | Def 11
    shots: 14.5
    threes: 0
  - name: Pace Mannion
    position: SF
    games: 5
    starts: 0
    minutes: 2.8
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 3, 5, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 11 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-13 | F(1) 14-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 1
    Rebound: Off 9 | Def 18
    shots: 5.4
    threes: 0
  - name: Jim Rowinski
    position: PF
    games: 6
    starts: 0
    minutes: 1.3
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3 | O 4 | R 8, 10
    Penetration: X 2, 4 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 11 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 12 | Def 16
    shots: 12.3
    threes: 0
  - name: Steve Harris
    position: SG
    games: 3
    starts: 0
    minutes: 2.3
    leeway: 0
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2-4, 11 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 11 | Def 20
    shots: 33
    threes: 0
