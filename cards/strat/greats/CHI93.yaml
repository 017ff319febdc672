format: 1
for: strat
id: CHI93
name: 1992-93 Chicago Bulls
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.3
home edge: 3.7
swing bonus: -2
stays: Joe Courtney (1 of 2), Darrell Walker (2 of 2), Ed Nealy (2 of 2)
League FGA: 85.95
breaks: 35
players:
  - name: Scottie Pippen
    position: SF
    games: 81
    starts: 81
    minutes: 38.6
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 3
    Outside: X 2-4, 11 | O 5 | R 8, 10
    Penetration: X 2, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4 | O 10 | R 8-9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-10 | F(1) 11-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 18 | Def 16 | Crash 1
    shots: 15.5
    threes: 8
  - name: Michael Jordan
    position: SG
    games: 78
    starts: 78
    minutes: 39.3
    leeway: 3
    Shooter: 4
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 2, 4, 6, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-12 | F(1) 13-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 17 | Def 15
    shots: 24.3
    threes: 11
  - name: Horace Grant
    position: PF
    games: 77
    starts: 77
    minutes: 35.6
    leeway: 5
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 8, 10
    Penetration: X 3, 5, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 20 | Def 14 | Crash 2
    shots: 11
    threes: 0
  - name: B.J. Armstrong
    position: PG
    games: 82
    starts: 74
    minutes: 30.4
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6 | O 10 | R 8-9
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 9 | Def 8
    shots: 11.8
    threes: 17
  - name: Scott Williams
    position: PF
    games: 71
    starts: 5
    minutes: 19.3
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3-4, 6 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 18 | Def 17 | Crash 3
    shots: 10.9
    threes: 1
  - name: Bill Cartwright
    position: C
    games: 63
    starts: 63
    minutes: 19.9
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2, 5 | O 4 | R 8, 10
    Penetration: X 3, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal none | F(1) 1-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 16 | Def 11
    shots: 11.5
    threes: 0
  - name: Stacey King
    position: C
    games: 76
    starts: 3
    minutes: 13.9
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 10 | R 8-9
    Penetration: X 3-5 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 5
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 18 | Def 9 | Crash 2
    shots: 12.9
    threes: 2
  - name: John Paxson
    position: PG
    games: 59
    starts: 8
    minutes: 17.5
    leeway: -2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3-4, 7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-6, 11 | O 9 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 5 | Def 3
    shots: 6.5
    threes: 18
  - name: Rodney McCray
    position: SF
    games: 64
    starts: 5
    minutes: 15.9
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal none | F(1) 1-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 18 | Def 14
    shots: 5.2
    threes: 2
  - name: Will Perdue
    position: C
    games: 72
    starts: 16
    minutes: 13.9
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 7 | O 11-12 | R 8, 10
    Penetration: X 3, 5-6, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 6 | O 4 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 12
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 18 | Def 15 | Crash 2
    shots: 11.4
    threes: 0
  - name: Trent Tucker
    position: SG
    games: 69
    starts: 0
    minutes: 13.2
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 7 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 8 | Def 6
    shots: 11.2
    threes: 46
  - name: Darrell Walker
    position: PG
    games: 28
    starts: 0
    minutes: 13.1
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 10 | O 11-12
    FT: 1-11
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 19 | Def 10 | Crash 1
    shots: 4.9
    threes: 0
  - name: Corey Williams
    position: PG
    games: 35
    starts: 0
    minutes: 6.9
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 2
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 2, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 18 | Def 6 | Crash 3
    shots: 13.1
    threes: 4
  - name: Ed Nealy
    position: PF
    games: 11
    starts: 0
    minutes: 7.2
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 6
    Outside: X 2-4, 11 | O 5 | R 8, 10
    Penetration: X 3-4, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-4 | O 11-12 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 15
    shots: 5.1
    threes: 19
  - name: Joe Courtney
    position: PF
    games: 5
    starts: 0
    minutes: 6.8
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 11 | O 4 | R 8, 10
    Penetration: X 2, 6 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 10 | O 11-12
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 11
    Help fouls: 8
    Defense: Steal 1-13 | F(1) 14-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 15 | Def 0
    shots: 8.6
    threes: 0
  - name: Jo Jo English
    position: SG
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 7
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-4 | O 10 | R 8-9 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 15
    Rebound: Off 19 | Def 16 | Crash 1
    shots: 5.1
    threes: 28
  - name: Ricky Blanton
    position: SF
    games: 2
    starts: 0
    minutes: 6.5
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3, 5, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 7
    Help fouls: 5
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 20 | Def 15 | Crash 6
    shots: 20.5
    threes: 0
