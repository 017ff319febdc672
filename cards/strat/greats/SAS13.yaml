format: 1
for: strat
id: SAS13
name: 2012-13 San Antonio Spurs
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 6.4
home edge: 3.7
swing bonus: -2
stays: James Anderson (1 of 2)
League FGA: 82.02
breaks: 60
players:
  - name: Danny Green
    position: SG
    games: 80
    starts: 80
    minutes: 27.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2, 4 | O 10 | R 7-8
    Penetration: X 3, 5 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9, 11 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 11
    Rebound: Off 8 | Def 10
    shots: 9
    threes: 62
  - name: Tony Parker
    position: PG
    games: 66
    starts: 66
    minutes: 32.9
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 3
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 28-29 | T 30
    Assist: 7
    Turnovers: 3
    Help fouls: 0
    Defense: Steal none | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 0
    Rebound: Off 5 | Def 11
    shots: 16.4
    threes: 6
  - name: Tim Duncan
    position: C
    games: 69
    starts: 69
    minutes: 30.1
    leeway: 1
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 0
    Defense: Steal 1-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 14 | Def 18
    shots: 17.3
    threes: 0
  - name: Tiago Splitter
    position: PF
    games: 81
    starts: 58
    minutes: 24.7
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 10 | R 7, 9
    Penetration: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 18 | Def 16
    shots: 11.2
    threes: 0
  - name: Kawhi Leonard
    position: SF
    games: 58
    starts: 57
    minutes: 31.2
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-10 | F(1) 11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 15 | Def 15
    shots: 9.6
    threes: 31
  - name: Boris Diaw
    position: PF
    games: 75
    starts: 20
    minutes: 22.8
    leeway: 1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 3-5, 9 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7-8
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 14 | Def 10
    shots: 4.3
    threes: 22
  - name: Gary Neal
    position: SG
    games: 68
    starts: 17
    minutes: 21.8
    leeway: 2
    Shooter: 2
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2, 5 | O 4 | R 7-8
    Penetration: X 3, 5 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 5 | Def 10
    shots: 12.7
    threes: 43
  - name: Manu Ginóbili
    position: SG
    games: 60
    starts: 0
    minutes: 23.2
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 10 | O 12 | R 7-8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 7-8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7, 9 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 6
    Turnovers: 6
    Help fouls: 5
    Defense: Steal 1-8 | F(1) 9-11 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 9 | Def 12
    shots: 14.7
    threes: 39
  - name: Stephen Jackson
    position: SF
    games: 55
    starts: 6
    minutes: 19.5
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2, 4 | O 10 | R 7-8
    Penetration: X 2, 4 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 11 | Def 13
    shots: 9.8
    threes: 53
  - name: Nando De Colo
    position: SG
    games: 72
    starts: 6
    minutes: 12.8
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-3 | O 4 | R 7-8
    Penetration: X 3-4 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 5
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 10 | Def 12
    shots: 11
    threes: 31
  - name: Matt Bonner
    position: PF
    games: 68
    starts: 4
    minutes: 13.4
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-4, 11 | O 10 | R 7-8
    Penetration: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 6
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 6
    Rebound: Off 10 | Def 11
    shots: 9.3
    threes: 52
  - name: DeJuan Blair
    position: PF
    games: 61
    starts: 16
    minutes: 14
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6, 12 | O 10 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 17 | Def 16
    shots: 10.5
    threes: 0
  - name: Patty Mills
    position: PG
    games: 58
    starts: 2
    minutes: 11.3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 10 | Def 7
    shots: 13.4
    threes: 54
  - name: Cory Joseph
    position: PG
    games: 28
    starts: 9
    minutes: 13.9
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 15 | Def 10
    shots: 8.8
    threes: 18
  - name: Aron Baynes
    position: C
    games: 16
    starts: 0
    minutes: 8.8
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 3-5 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 1
    Turnovers: 8
    Help fouls: 8
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-6, 10 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 19 | Def 11
    shots: 9
    threes: 3
  - name: James Anderson
    position: SF
    games: 10
    starts: 0
    minutes: 9.4
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3, 11 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 10 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-9 | F(1) 10-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 13
    Rebound: Off 15 | Def 11
    shots: 11.6
    threes: 36
