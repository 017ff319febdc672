format: 1
for: strat
id: DET89
name: 1988-89 Detroit Pistons
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 5.8
home edge: 6.5
swing bonus: 0
stays: Pace Mannion (1 of 2), Mark Aguirre (2 of 2), Adrian Dantley (1 of 2), Jim Rowinski (1 of 2), John Long (2 of 2)
League FGA: 88.97
breaks: 31
players:
  - name: Isiah Thomas
    position: PG
    games: 80
    starts: 76
    minutes: 36.6
    leeway: 5
    Shooter: 2
    Spots: 2*
    3-Pt rating: 3
    Outside: X 2-4, 11 | O 10 | R 8-9
    Penetration: X 2, 4, 10, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 7
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 3
    Rebound: Off 13 | Def 9
    shots: 15.1
    threes: 8
  - name: Bill Laimbeer
    position: C
    games: 81
    starts: 81
    minutes: 32.6
    leeway: 5
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 3-5, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | X+F(1) 2
    Three: X 3 | O 4 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-4 | 2-6, 10
    Block: 5
    Rebound: Off 14 | Def 16
    shots: 12.3
    threes: 10
  - name: Joe Dumars
    position: SG
    games: 69
    starts: 67
    minutes: 34.9
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 2
    Outside: X 3-5 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 4-5 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 0
    Defense: Steal 1-2 | F(1) 3 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 1
    Rebound: Off 10 | Def 5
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
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 3-6 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 12 | O 10 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 12 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 8-9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-15 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 11
    Rebound: Off 20 | Def 18 | Crash 3
    shots: 8.5
    threes: 4
  - name: Vinnie Johnson
    position: SG
    games: 82
    starts: 21
    minutes: 25.3
    leeway: 0
    Shooter: 2
    Spots: 3*
    3-Pt rating: 2
    Outside: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | O 10 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 20 | Def 9
    shots: 18.2
    threes: 4
  - name: Rick Mahorn
    position: PF
    games: 72
    starts: 61
    minutes: 24.9
    leeway: 1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 7, 9
    Penetration: X 2, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10, 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 7
    Rebound: Off 17 | Def 16
    shots: 7.9
    threes: 0
  - name: John Salley
    position: PF
    games: 67
    starts: 21
    minutes: 21.8
    leeway: 1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3, 5 | O 4 | R 8-9 | F(2) 2
    Penetration: X 5, 12 | O 10 | R 8-9 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | O 10 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7, 11 | O 12 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-4 | 2-4 | 2-6, 10
    Block: 12
    Rebound: Off 19 | Def 14 | Crash 1
    shots: 8.7
    threes: 1
  - name: Adrian Dantley
    position: SF
    games: 42
    starts: 42
    minutes: 31.9
    leeway: 3
    Shooter: 2
    Spots: 1*
    3-Pt rating: 1
    Outside: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 5 | O 12 | R 7, 9 | F(2) 4, 6, 10 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 7, 9 | F(2) 4, 6, 10 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 2-4, 10 | O 11-12
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-5 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 15 | Def 13
    shots: 12.8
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
    Outside: X 2, 5 | O 4 | R 7, 9
    Penetration: X 2, 5 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 4
    Rebound: Off 13 | Def 11
    shots: 13.2
    threes: 0
  - name: Mark Aguirre
    position: SF
    games: 36
    starts: 32
    minutes: 29.7
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3-4, 11 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 8 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7, 9 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 3
    Defense: Steal none | F(1) 1-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 1
    Rebound: Off 18 | Def 12
    shots: 15.3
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
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 6
    Turnovers: 7
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-16 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 3
    Rebound: Off 17 | Def 6
    shots: 11.9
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
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 2, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 11 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 4
    Defense: Steal none | F(1) 1-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 8 | Def 8
    shots: 10.2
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
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 10
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 1
    Rebound: Off 19 | Def 18 | Crash 2
    shots: 20.3
    threes: 9
  - name: Darryl Dawkins
    position: C
    games: 14
    starts: 0
    minutes: 3.4
    leeway: -1
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 2-4, 11 | O 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 0
    Turnovers: 12
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 4
    Rebound: Off 18 | Def 9 | Crash 1
    shots: 22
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
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 11 | O 12 | F(2) 5 | X+F(1) 3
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
    Rebound: Off 4 | Def 17
    shots: 11.4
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
    Outside: X 4 | O 10 | R 8-9
    Penetration: X 2, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | O 10 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 2-4, 11 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 10 | Def 12
    shots: 13.1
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
    Outside: X 3-4, 11 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 2-4, 11 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-14 | F(1) 15-17 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 13 | Def 17
    shots: 23.3
    threes: 0
