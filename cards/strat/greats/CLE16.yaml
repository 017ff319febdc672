format: 1
for: strat
id: CLE16
name: 2015-16 Cleveland Cavaliers
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 6
home edge: 2.9
swing bonus: 1
stays: Anderson Varejão (1 of 2), Jared Cunningham (1 of 2), Channing Frye (2 of 2), Jordan McRae (2 of 2)
League FGA: 84.57
breaks: 34
players:
  - name: LeBron James
    position: SF
    games: 76
    starts: 76
    minutes: 35.6
    leeway: 3
    Shooter: 3
    Spots: 1*
    3-Pt rating: 5
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 7
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1-8 | F(1) 9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 14 | Def 17
    shots: 19.5
    threes: 19
  - name: Kevin Love
    position: PF
    games: 77
    starts: 77
    minutes: 31.5
    leeway: 1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 10
    Outside: X none | O 4 | R 7-8 | F(2) 2
    Penetration: X 2 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 3
    Rebound: Off 15 | Def 17
    shots: 15
    threes: 41
  - name: J.R. Smith
    position: SG
    games: 77
    starts: 77
    minutes: 30.7
    leeway: 3
    Shooter: 1
    Spots: 3*
    3-Pt rating: 13
    Outside: X 4 | O 10 | R 7-8
    Penetration: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7-8
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 9 | Def 7
    shots: 11.9
    threes: 64
  - name: Tristan Thompson
    position: PF
    games: 82
    starts: 34
    minutes: 27.7
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 7 | O 10
    FT: 1-12
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 6
    Rebound: Off 20 | Def 16 | Crash 1
    shots: 6.9
    threes: 0
  - name: Matthew Dellavedova
    position: PG
    games: 76
    starts: 14
    minutes: 24.6
    leeway: 1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 5
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1 | F(1) 2-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 12 | Def 8
    shots: 9.3
    threes: 45
  - name: Kyrie Irving
    position: PG
    games: 53
    starts: 53
    minutes: 31.5
    leeway: 1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 9
    shots: 21.1
    threes: 29
  - name: Richard Jefferson
    position: SF
    games: 74
    starts: 5
    minutes: 17.9
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 5 | Def 7
    shots: 9
    threes: 53
  - name: Timofey Mozgov
    position: C
    games: 76
    starts: 48
    minutes: 17.4
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10 | R 7-8
    Penetration: X 3-6, 12 | O 10 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4 | O 10
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 5
    Help fouls: 5
    Defense: Steal 1 | F(1) 2-11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 19 | Def 13
    shots: 12.3
    threes: 1
  - name: Iman Shumpert
    position: SG
    games: 54
    starts: 5
    minutes: 24.4
    leeway: 1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-3 | O 4 | R 7-8
    Penetration: X 3-4 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 13
    shots: 7.7
    threes: 49
  - name: Mo Williams
    position: PG
    games: 41
    starts: 14
    minutes: 18.2
    leeway: 0
    Shooter: 2
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 7 | Def 10
    shots: 16.7
    threes: 35
  - name: James Jones
    position: SF
    games: 48
    starts: 0
    minutes: 9.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X none | O 4 | R 7-8 | F(2) 2
    Penetration: X none | O 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 10 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 7 | Def 11
    shots: 10.2
    threes: 74
  - name: Channing Frye
    position: C
    games: 26
    starts: 3
    minutes: 17.2
    leeway: 2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 16
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 6
    Defense: Steal 1-2 | F(1) 3-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 10 | Def 13
    shots: 13
    threes: 76
  - name: Jared Cunningham
    position: SG
    games: 40
    starts: 3
    minutes: 8.9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X none | O 4 | R 7-8 | F(2) 2-3
    Penetration: X 12 | O 4 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 4 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5 | O 11 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-16 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 6 | Def 8
    shots: 5.8
    threes: 32
  - name: Anderson Varejão
    position: C
    games: 31
    starts: 0
    minutes: 10
    leeway: -2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 5
    Help fouls: 5
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 19 | Def 14
    shots: 10.9
    threes: 1
  - name: Jordan McRae
    position: PG
    games: 15
    starts: 1
    minutes: 7.5
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 6
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 2, 5, 12 | O 4 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 8
    Turnovers: 5
    Help fouls: 5
    Defense: Steal none | F(1) 1-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 16 | Def 16
    shots: 22.6
    threes: 18
  - name: Sasha Kaun
    position: C
    games: 25
    starts: 0
    minutes: 3.8
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 11
    Help fouls: 8
    Defense: Steal 1-13 | F(1) 14-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 19 | Def 13 | Crash 3
    shots: 9.5
    threes: 0
  - name: Dahntay Jones
    position: SF
    games: 1
    starts: 0
    minutes: 42
    leeway: -8
    Shooter: 1
    Spots: 3*
    3-Pt rating: 4
    Outside: X 2 | O 4 | R 7-8
    Penetration: X 4 | O 3 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 6 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 7
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 7 | Def 14
    shots: 10.7
    threes: 13
  - name: Joe Harris
    position: SG
    games: 5
    starts: 0
    minutes: 3
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2, 4 | O 10 | R 7-8
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 7
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1 | F(1) 2-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 1
    Rebound: Off 2 | Def 17
    shots: 11
    threes: 76
