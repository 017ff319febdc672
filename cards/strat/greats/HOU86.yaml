format: 1
for: strat
id: HOU86
name: 1985-86 Houston Rockets
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 2.6
home edge: 5.2
swing bonus: 0
League FGA: 88.64
breaks: 65
players:
  - name: Ralph Sampson
    position: PF
    games: 79
    starts: 76
    minutes: 36.3
    leeway: 5
    Shooter: 4
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5 | O 10
    Penetration: X 3, 5-6 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 7
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 18 | Def 14
    shots: 17
    threes: 1
  - name: Rodney McCray
    position: SF
    games: 82
    starts: 82
    minutes: 31.8
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12
    Penetration: X 2, 4, 6, 9 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 4 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 3
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-4 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 14
    shots: 6.5
    threes: 0
  - name: Hakeem Olajuwon
    position: C
    games: 68
    starts: 68
    minutes: 36.3
    leeway: 5
    Shooter: 4
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10
    Penetration: X 2, 4-5, 7 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9-10 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-3, 11 | O 4
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 7
    Help fouls: 2
    Defense: Steal 1-10 | F(1) 11-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 19 | Def 12 | Crash 2
    shots: 19.2
    threes: 0
  - name: Lewis Lloyd
    position: SG
    games: 82
    starts: 82
    minutes: 29.8
    leeway: 1
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 7 | O 10
    Penetration: X 3, 5-6, 8 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 20 | Def 7 | Crash 1
    shots: 15.8
    threes: 1
  - name: Robert Reid
    position: SF
    games: 82
    starts: 5
    minutes: 26.3
    leeway: 0
    Shooter: 4
    Spots: 3*
    3-Pt rating: 2
    Outside: X 2-5, 9 | O 10
    Penetration: X 2, 4, 6, 8 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9-10 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 10 | Def 12
    shots: 13.3
    threes: 3
  - name: John Lucas
    position: PG
    games: 65
    starts: 65
    minutes: 32.6
    leeway: 0
    Shooter: 3
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3-4, 7 | O 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 29 | T 30
    Assist: 6
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 11 | Def 6
    shots: 13
    threes: 16
  - name: Jim Petersen
    position: PF
    games: 82
    starts: 20
    minutes: 20.3
    leeway: -2
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5 | O 10
    Penetration: X 2, 4, 7 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-17 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 20 | Def 13 | Crash 1
    shots: 6.9
    threes: 0
  - name: Mitchell Wiggins
    position: SG
    games: 78
    starts: 0
    minutes: 15.4
    leeway: -2
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 10
    Penetration: X 2, 4, 6, 9 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 5 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-7 | F(1) 8-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 20 | Def 5 | Crash 1
    shots: 14
    threes: 2
  - name: Allen Leavell
    position: PG
    games: 74
    starts: 12
    minutes: 16.1
    leeway: -3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 4
    Outside: X 3-5 | O 10 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 2 | Def 5
    shots: 14.6
    threes: 13
  - name: Steve Harris
    position: SG
    games: 57
    starts: 0
    minutes: 8.5
    leeway: -2
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3-5, 11 | O 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-16 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 16 | Def 6
    shots: 16.5
    threes: 2
  - name: Hank McDowell
    position: PF
    games: 22
    starts: 0
    minutes: 9.3
    leeway: -2
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-6, 9 | O 10
    Penetration: X 2, 4-6, 10 | O 12 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 9 | O 12 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal none | F(1) 1-11 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 14 | Def 14
    shots: 2.2
    threes: 1
  - name: Craig Ehlo
    position: SG
    games: 36
    starts: 0
    minutes: 5.5
    leeway: -1
    Shooter: 4
    Spots: 3*
    3-Pt rating: 4
    Outside: X 3-5, 10 | O 11-12 | F(2) 2
    Penetration: X 2, 6, 8 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9-10 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 18 | Def 13 | Crash 2
    shots: 13.2
    threes: 7
  - name: Granville Waiters
    position: C
    games: 43
    starts: 0
    minutes: 3.6
    leeway: -1
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-4, 11 | O 10
    Penetration: X 3-5, 10 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2, 4 | O 10
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 19 | Def 7 | Crash 1
    shots: 1.3
    threes: 3
