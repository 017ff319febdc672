format: 1
for: strat
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -8.2
home edge: 2.8
swing bonus: -1
stays: Saddiq Bey (1 of 2), Nerlens Noel (1 of 2), Eugene Omoruyi (2 of 2), James Wiseman (2 of 2), Kevin Knox (1 of 2), R.J. Hampton (2 of 2)
League FGA: 88.3
breaks: 44
players:
  - name: Jaden Ivey
    position: SG
    games: 74
    starts: 73
    minutes: 31.1
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 9
    Outside: X 5 | O 4 | R 7 | F(2) 2-3
    Penetration: X 10 | O 12 | R 7 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 7 | F(2) 4, 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 10 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 5
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 14 | Def 9
    shots: 16.7
    threes: 31
  - name: Killian Hayes
    position: PG
    games: 76
    starts: 56
    minutes: 28.3
    leeway: 2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 11 | Def 11
    shots: 13.4
    threes: 36
  - name: Bojan Bogdanović
    position: PF
    games: 59
    starts: 59
    minutes: 32.1
    leeway: 1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 3-4, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 11 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 7 | Def 8
    shots: 17
    threes: 35
  - name: Jalen Duren
    position: C
    games: 67
    starts: 31
    minutes: 24.9
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 8 | O 10 | R 7
    Penetration: X 3, 5-6, 8, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 17 | Def 15 | Crash 2
    shots: 10.3
    threes: 0
  - name: Saddiq Bey
    position: SF
    games: 52
    starts: 30
    minutes: 28.8
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 5 | O 4 | R 7 | F(2) 2-3
    Penetration: X 4 | O 12 | R 7 | F(2) 5-6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7 | F(2) 5-6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5 | O 11 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 12 | Def 11
    shots: 14.2
    threes: 43
  - name: Isaiah Stewart
    position: C
    games: 50
    starts: 47
    minutes: 28.3
    leeway: 2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 3-5, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 16 | Def 15
    shots: 11.7
    threes: 41
  - name: Cory Joseph
    position: PG
    games: 62
    starts: 2
    minutes: 19.8
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 7
    Penetration: X 2, 4, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 9 | Def 8
    shots: 11.7
    threes: 49
  - name: Isaiah Livers
    position: PF
    games: 52
    starts: 22
    minutes: 23.1
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 16
    Outside: X 2-5, 10 | O 11-12 | R 7
    Penetration: X 3-6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 9 | Def 8
    shots: 8.9
    threes: 68
  - name: Alec Burks
    position: SG
    games: 51
    starts: 8
    minutes: 22
    leeway: -1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 12
    Outside: X 11 | O 4 | R 8 | F(2) 2-3
    Penetration: X 10 | O 12 | R 8 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 8 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 11 | O 12 | F(2) 4, 6-7 | X+F(1) 2-3
    Three: X 3-6, 9 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 9 | Def 12
    shots: 16
    threes: 48
  - name: Hamidou Diallo
    position: SF
    games: 56
    starts: 0
    minutes: 17.8
    leeway: -2
    Shooter: 2
    Spots: 1*
    3-Pt rating: 3
    Outside: X 3-6, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 2, 6, 9-10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 13
    Rebound: Off 19 | Def 12
    shots: 13.8
    threes: 5
  - name: Marvin Bagley III
    position: C
    games: 42
    starts: 25
    minutes: 23.6
    leeway: 0
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 2, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 12 | O 4 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 19 | Def 13
    shots: 15.1
    threes: 15
  - name: James Wiseman
    position: C
    games: 24
    starts: 22
    minutes: 25.2
    leeway: 0
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 3-5, 7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2 | O 4 | R 7
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 28 | T 29-30
    Assist: 0
    Turnovers: 5
    Help fouls: 4
    Defense: Steal none | F(1) 1-10 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 9
    Rebound: Off 19 | Def 15
    shots: 13.7
    threes: 4
  - name: Kevin Knox
    position: SF
    games: 42
    starts: 1
    minutes: 14.1
    leeway: -2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 14
    Outside: X 2-6, 10 | O 11-12 | R 8
    Penetration: X 3, 5-7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10-11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 17
    Rebound: Off 10 | Def 12
    shots: 9.6
    threes: 63
  - name: Rodney McGruder
    position: SG
    games: 32
    starts: 12
    minutes: 16.4
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 14
    Outside: X none | O 4 | R 7 | F(2) 2
    Penetration: X 2, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 10 | O 2, 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 10-11 | O 9 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 10 | Def 9
    shots: 11.8
    threes: 62
  - name: Cade Cunningham
    position: PG
    games: 12
    starts: 12
    minutes: 33.3
    leeway: 2
    Shooter: 3
    Spots: 3*
    3-Pt rating: 7
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 2, 4, 8, 12 | O 10 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 6
    Turnovers: 7
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 16 | Def 15
    shots: 23.5
    threes: 26
  - name: R.J. Hampton
    position: SG
    games: 21
    starts: 3
    minutes: 18.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 4-5 | O 10 | R 8 | F(2) 2-3
    Penetration: X 6 | O 12 | R 8 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 5, 12 | O 10 | R 8 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 8 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 8 | Def 8
    shots: 12.4
    threes: 52
  - name: Eugene Omoruyi
    position: SF
    games: 17
    starts: 4
    minutes: 21.9
    leeway: 1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 10
    Outside: X 5 | O 4 | R 7 | F(2) 2
    Penetration: X 4 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 19 | Def 9
    shots: 13.1
    threes: 37
  - name: Jared Rhoden
    position: SG
    games: 14
    starts: 0
    minutes: 14.1
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3-5, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 7
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 3.8
    threes: 44
  - name: Nerlens Noel
    position: C
    games: 14
    starts: 3
    minutes: 10.9
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-4 | O 10 | R 8
    Penetration: X 3-4, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 15
    Rebound: Off 14 | Def 14
    shots: 5.4
    threes: 6
  - name: Buddy Boeheim
    position: SF
    games: 10
    starts: 0
    minutes: 9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 7
    Penetration: X 3, 5-6 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 4 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 10 | Def 1
    shots: 2.9
    threes: 98
  - name: Braxton Key
    position: SF
    games: 3
    starts: 0
    minutes: 3
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-6 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6, 9, 12 | O 10 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-9
    Block: 3
    Rebound: Off 3 | Def 16
    shots: 15.5
    threes: 0
  - name: Stanley Umude
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-4, 6 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 20
    Rebound: Off 14 | Def 5
    shots: 26.4
    threes: 51
