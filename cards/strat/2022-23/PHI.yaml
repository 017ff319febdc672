format: 1
for: strat
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 4.3
home edge: 2.8
swing bonus: -1
stays: Jalen McDaniels (2 of 2), Dewayne Dedmon (2 of 2), Julian Champagnie (1 of 2), Matisse Thybulle (1 of 2), Saben Lee (1 of 2)
League FGA: 88.3
breaks: 28
players:
  - name: Tobias Harris
    position: SF
    games: 74
    starts: 74
    minutes: 32.9
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 13
    shots: 13.9
    threes: 39
  - name: Joel Embiid
    position: C
    games: 66
    starts: 66
    minutes: 34.6
    leeway: 5
    Shooter: 4
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9, 12 | O 10 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 10-11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 12 | O 4 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 5
    Turnovers: 8
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 9
    Rebound: Off 13 | Def 18
    shots: 24.4
    threes: 13
  - name: De'Anthony Melton
    position: SG
    games: 77
    starts: 58
    minutes: 27.9
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-3 | O 4 | R 7-8
    Penetration: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 12 | Def 13
    shots: 13.5
    threes: 64
  - name: James Harden
    position: PG
    games: 58
    starts: 58
    minutes: 36.8
    leeway: 4
    Shooter: 2
    Spots: 1*
    3-Pt rating: 11
    Outside: X 4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 10 | O 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 28-29 | T 30
    Assist: 8
    Turnovers: 6
    Help fouls: 0
    Defense: Steal 1-3 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 15 | Def 16
    shots: 15.7
    threes: 46
  - name: Tyrese Maxey
    position: SG
    games: 60
    starts: 41
    minutes: 33.6
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 1
    Rebound: Off 8 | Def 9
    shots: 18.6
    threes: 39
  - name: P.J. Tucker
    position: PF
    games: 75
    starts: 75
    minutes: 25.6
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 14
    Outside: X 4 | O 10 | R 7-8
    Penetration: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 0
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 13 | Def 9
    shots: 0.5
    threes: 61
  - name: Shake Milton
    position: SG
    games: 76
    starts: 11
    minutes: 20.6
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 3, 6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal none | F(1) 1-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 14 | Def 11
    shots: 12.6
    threes: 28
  - name: Georges Niang
    position: PF
    games: 78
    starts: 1
    minutes: 19.4
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 16
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 7 | Def 9
    shots: 13.5
    threes: 79
  - name: Danuel House Jr.
    position: SF
    games: 56
    starts: 5
    minutes: 14.4
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3-6 | O 10 | R 7-8 | F(2) 2
    Penetration: X 9, 12 | O 10 | R 7-8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 9, 12 | O 10 | R 7-8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-10 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 8 | Def 11
    shots: 12.8
    threes: 53
  - name: Paul Reed
    position: C
    games: 69
    starts: 2
    minutes: 10.9
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-5, 9-10 | O 11-12 | R 7-8
    Penetration: X 3-6, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 11 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 16
    Rebound: Off 18 | Def 16 | Crash 3
    shots: 14.7
    threes: 2
  - name: Montrezl Harrell
    position: C
    games: 57
    starts: 7
    minutes: 11.9
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-6 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3 | O 4 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 19 | Def 12 | Crash 1
    shots: 14.5
    threes: 2
  - name: Matisse Thybulle
    position: SF
    games: 49
    starts: 6
    minutes: 12.1
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6, 12 | O 10 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 14
    Rebound: Off 13 | Def 9
    shots: 3.6
    threes: 50
  - name: Jalen McDaniels
    position: SF
    games: 24
    starts: 3
    minutes: 17.5
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 6
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 15 | Def 14
    shots: 13.3
    threes: 23
  - name: Furkan Korkmaz
    position: SG
    games: 37
    starts: 0
    minutes: 9.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 8 | Def 12
    shots: 14.8
    threes: 39
  - name: Jaden Springer
    position: SG
    games: 16
    starts: 2
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 4
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 19 | Def 13 | Crash 2
    shots: 14.5
    threes: 13
  - name: Dewayne Dedmon
    position: C
    games: 8
    starts: 1
    minutes: 9.5
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-11
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-29 | T 30
    Assist: 4
    Turnovers: 8
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 15
    Rebound: Off 17 | Def 19 | Crash 1
    shots: 13.1
    threes: 8
  - name: Mac McClung
    position: SG
    games: 2
    starts: 0
    minutes: 20.5
    leeway: -4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9-10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 11
    Turnovers: 3
    Help fouls: 3
    Defense: Steal none | F(1) 1-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 18 | Def 15 | Crash 3
    shots: 24.3
    threes: 48
  - name: Louis King
    position: PF
    games: 1
    starts: 0
    minutes: 29
    leeway: -6
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 14
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 4
    Turnovers: 7
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 18 | Def 12
    shots: 31
    threes: 52
  - name: Saben Lee
    position: PG
    games: 2
    starts: 0
    minutes: 5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 25-27 | T 28-30
    Assist: 9
    Turnovers: 13
    Help fouls: 2
    Defense: Steal 1-10 | F(1) 11-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 7 | Def 0
    shots: 24.2
    threes: 21
  - name: Julian Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 3.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-12 | F(1) 13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 1
    Rebound: Off 0 | Def 1
    shots: 2.2
    threes: 31
  - name: Michael Foster Jr.
    position: PF
    games: 1
    starts: 0
    minutes: 1
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 12 | Def 8
    shots: 8
    threes: 0
