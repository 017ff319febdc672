format: 1
for: strat
id: PHI83
name: 1982-83 Philadelphia 76ers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 7.7
home edge: 4.4
swing bonus: 2
stays: Clemon Johnson (2 of 2), Russ Schoene (1 of 2), Reggie Johnson (2 of 2), J.J. Anderson (1 of 2)
League FGA: 89.66
breaks: 56
players:
  - name: Moses Malone
    position: C
    games: 78
    starts: 78
    minutes: 37.5
    leeway: 3
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3-5, 10 | O 11-12 | F(2) 2
    Penetration: X 4, 9-10 | O 12 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 6, 10 | O 12 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-28 | T 29-30
    Assist: 1
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 20 | Def 16 | Crash 3
    shots: 16.2
    threes: 0
  - name: Andrew Toney
    position: SG
    games: 81
    starts: 81
    minutes: 30.5
    leeway: 1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 3
    Outside: X 3-6 | O 10 | F(2) 2
    Penetration: X 2, 6-7 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8, 10 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 25-27 | T 28-30
    Assist: 5
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 6 | Def 8
    shots: 19.3
    threes: 5
  - name: Maurice Cheeks
    position: PG
    games: 79
    starts: 79
    minutes: 31.2
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 7 | O 10
    Penetration: X 3, 5-7 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9-10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28 | T 29-30
    Assist: 6
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 13 | Def 8
    shots: 9
    threes: 0
  - name: Julius Erving
    position: SF
    games: 72
    starts: 72
    minutes: 33.6
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-5, 9 | O 10 | F(2) 2
    Penetration: X 2, 5, 9-10 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8, 10 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 11 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8-13 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-7, 10
    Block: 15
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 17.7
    threes: 1
  - name: Clint Richardson
    position: SG
    games: 77
    starts: 1
    minutes: 22.8
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-4, 6 | O 10
    Penetration: X 3-5, 9 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 20 | Def 9 | Crash 1
    shots: 9.8
    threes: 1
  - name: Bobby Jones
    position: PF
    games: 74
    starts: 0
    minutes: 23.6
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12
    Penetration: X 2, 5-6, 10 | O 12 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 12 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 13
    Rebound: Off 17 | Def 13
    shots: 9.1
    threes: 0
  - name: Marc Iavaroni
    position: PF
    games: 80
    starts: 77
    minutes: 20.2
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4
    Penetration: X 3-5 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 7 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal none | F(1) 1-16 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 20 | Def 13 | Crash 1
    shots: 7.9
    threes: 1
  - name: Franklin Edwards
    position: PG
    games: 81
    starts: 3
    minutes: 15.6
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10
    Penetration: X 3-5, 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-29 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-14 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 10 | Def 5
    shots: 11.6
    threes: 2
  - name: Earl Cureton
    position: C
    games: 73
    starts: 3
    minutes: 13.5
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10
    Penetration: X 3-5 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 20 | Def 14
    shots: 8.1
    threes: 0
  - name: Russ Schoene
    position: PF
    games: 46
    starts: 2
    minutes: 15.3
    leeway: -1
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 10
    Penetration: X 3-5, 7 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 15 | Crash 1
    shots: 9
    threes: 0
  - name: Clemon Johnson
    position: C
    games: 32
    starts: 4
    minutes: 21.8
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4
    Penetration: X 3-4, 6 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 11 | O 12 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 19 | Def 15 | Crash 3
    shots: 10.2
    threes: 0
  - name: Reggie Johnson
    position: SF
    games: 29
    starts: 8
    minutes: 18.9
    leeway: 1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-5 | O 10
    Penetration: X 3-5, 10 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal none | F(1) 1-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 18 | Def 14 | Crash 2
    shots: 10.8
    threes: 0
  - name: Mark McNamara
    position: C
    games: 36
    starts: 2
    minutes: 5.1
    leeway: -1
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-5, 10 | O 11-12 | F(2) 2
    Penetration: X 5, 7 | O 12 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8, 10 | O 12 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | Stolen 21-26 | T 27-30
    FB passing: Dazzler 1-4 | FB shot 5-20 | Stolen 21-26 | T 27-30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 14 | Crash 4
    shots: 10.6
    threes: 0
  - name: J.J. Anderson
    position: SF
    games: 13
    starts: 0
    minutes: 3.7
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 2
    Outside: X 2-4, 11 | O 10
    Penetration: X 3-4, 7 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 24-26 | T 27-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 24-26 | T 27-30
    Assist: 2
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 20 | Def 17 | Crash 3
    shots: 10.9
    threes: 3
