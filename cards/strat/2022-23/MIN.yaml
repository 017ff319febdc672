format: 1
for: strat
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0
home edge: 2.8
swing bonus: -1
stays: A.J. Lawson (1 of 2), D'Angelo Russell (1 of 2), Matt Ryan (2 of 2), Mike Conley (2 of 2), Nickeil Alexander-Walker (2 of 2)
League FGA: 88.3
breaks: 48
players:
  - name: Anthony Edwards
    position: SG
    games: 79
    starts: 79
    minutes: 36
    leeway: 2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-4, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 9
    Rebound: Off 9 | Def 12
    shots: 19.8
    threes: 34
  - name: Jaden McDaniels
    position: SF
    games: 79
    starts: 79
    minutes: 30.6
    leeway: 5
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 10 | O 11-12 | R 7
    Penetration: X 2, 4, 6, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 15
    Rebound: Off 13 | Def 8
    shots: 11
    threes: 35
  - name: Rudy Gobert
    position: C
    games: 70
    starts: 70
    minutes: 30.7
    leeway: 3
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-6, 8-11 | O 12 | R 7 | F(2) 2
    Penetration: X 2, 5, 8-10, 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8-10, 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 19 | Def 16 | Crash 1
    shots: 10
    threes: 0
  - name: Kyle Anderson
    position: PF
    games: 69
    starts: 46
    minutes: 28.4
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 3, 5, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 5
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 11
    Rebound: Off 10 | Def 13
    shots: 9.5
    threes: 21
  - name: D'Angelo Russell
    position: PG
    games: 54
    starts: 54
    minutes: 32.9
    leeway: 0
    Shooter: 2
    Spots: 1*
    3-Pt rating: 12
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 2, 4, 9 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 13 | Def 10
    shots: 13.9
    threes: 50
  - name: Jaylen Nowell
    position: SG
    games: 65
    starts: 2
    minutes: 19.3
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 14 | Def 10
    shots: 20.6
    threes: 39
  - name: Naz Reid
    position: C
    games: 68
    starts: 11
    minutes: 18.4
    leeway: 1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-6, 10 | O 11-12 | R 7
    Penetration: X 3, 5-6, 8, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-16 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 9
    Rebound: Off 15 | Def 15
    shots: 17.2
    threes: 33
  - name: Taurean Prince
    position: PF
    games: 54
    starts: 4
    minutes: 22.1
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 2, 4, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 7 | Def 8
    shots: 11
    threes: 49
  - name: Austin Rivers
    position: SG
    games: 52
    starts: 10
    minutes: 19.5
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4 | O 10 | R 7
    Penetration: X 2, 4, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 1 | Def 7
    shots: 5
    threes: 57
  - name: Karl-Anthony Towns
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 5
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 4
    Turnovers: 6
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 14 | Def 15
    shots: 17.5
    threes: 34
  - name: Mike Conley
    position: PG
    games: 24
    starts: 24
    minutes: 31.4
    leeway: 2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3, 5 | O 4 | R 7 | F(2) 2
    Penetration: X 8 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-6, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 12 | Def 11
    shots: 10.4
    threes: 55
  - name: Jordan McLaughlin
    position: PG
    games: 43
    starts: 0
    minutes: 15.8
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6, 12 | O 10 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 0
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 17 | Def 8
    shots: 2
    threes: 52
  - name: Nickeil Alexander-Walker
    position: SG
    games: 23
    starts: 0
    minutes: 15.5
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 13
    Outside: X 3 | O 4 | R 7
    Penetration: X 2, 4 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 9
    Rebound: Off 8 | Def 9
    shots: 12.3
    threes: 62
  - name: Nathan Knight
    position: C
    games: 38
    starts: 0
    minutes: 7.7
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 3-5, 9-10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 6, 10, 12 | R 7 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 8-9 | O 12 | R 7 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-9, 11 | O 12 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-4, 11 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 1
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 9
    Rebound: Off 19 | Def 10
    shots: 13
    threes: 27
  - name: Bryn Forbes
    position: SG
    games: 25
    starts: 0
    minutes: 10.7
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-3 | O 4 | R 7
    Penetration: X 2, 9 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 3
    Rebound: Off 10 | Def 2
    shots: 11.7
    threes: 51
  - name: Luka Garza
    position: C
    games: 28
    starts: 0
    minutes: 8.7
    leeway: -1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6, 9, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 4, 8-9 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8-9, 12 | O 10 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-10, 12 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 3
    Turnovers: 5
    Help fouls: 7
    Defense: Steal 1-3 | F(1) 4-16 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 19 | Def 10 | Crash 3
    shots: 19
    threes: 29
  - name: Matt Ryan
    position: SF
    games: 22
    starts: 0
    minutes: 8.2
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-4, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 6, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 8, 12 | O 10 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 9-10 | O 11-12 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal none | F(1) 1-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 1
    Rebound: Off 10 | Def 5
    shots: 8.6
    threes: 86
  - name: Wendell Moore Jr.
    position: SG
    games: 29
    starts: 2
    minutes: 5.3
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6 | O 10 | R 7
    Penetration: X 3, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 19
    Rebound: Off 13 | Def 9
    shots: 6.9
    threes: 43
  - name: Josh Minott
    position: SF
    games: 15
    starts: 0
    minutes: 6.4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 14 | Def 16
    shots: 14.2
    threes: 17
  - name: A.J. Lawson
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12 | R 7
    Penetration: X 2, 4-5, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1-3 | F(1) 4-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 12 | Def 17
    shots: 18
    threes: 0
