format: 1
for: strat
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.1
home edge: 2.8
swing bonus: -1
stays: Justin Holiday (2 of 2), Dorian Finney-Smith (1 of 2), Kyrie Irving (2 of 2), Markieff Morris (2 of 2), Spencer Dinwiddie (1 of 2), A.J. Lawson (2 of 2)
League FGA: 88.3
breaks: 26
players:
  - name: Luka Dončić
    position: PG
    games: 66
    starts: 66
    minutes: 36.2
    leeway: 4
    Shooter: 4
    Spots: 1*
    3-Pt rating: 9
    Outside: X 4-6, 11 | O 10 | R 7-8 | F(2) 2-3
    Penetration: X 4, 10 | O 12 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 8-10, 12 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | T 30
    Assist: 7
    Turnovers: 8
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 16 | Def 19
    shots: 23.3
    threes: 32
  - name: Reggie Bullock
    position: SF
    games: 78
    starts: 55
    minutes: 30.3
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 16
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 6 | Def 10
    shots: 2.7
    threes: 100
  - name: Tim Hardaway Jr.
    position: SF
    games: 71
    starts: 45
    minutes: 30.3
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X none | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 7 | Def 11
    shots: 14.9
    threes: 67
  - name: Spencer Dinwiddie
    position: SG
    games: 53
    starts: 53
    minutes: 34.1
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3, 6 | O 4 | R 7-8 | F(2) 2
    Penetration: X 9 | O 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Inside: X 10, 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 7 | Def 11
    shots: 14.1
    threes: 46
  - name: Christian Wood
    position: C
    games: 67
    starts: 17
    minutes: 25.9
    leeway: 1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-5, 9 | O 10 | R 7-8
    Penetration: X 2, 5-6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8, 10-11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 8
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 13 | Def 18
    shots: 19.1
    threes: 31
  - name: Josh Green
    position: SG
    games: 60
    starts: 21
    minutes: 25.7
    leeway: 2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 10
    Outside: X 2-5, 9, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 15 | Def 10
    shots: 8.7
    threes: 42
  - name: Dwight Powell
    position: C
    games: 76
    starts: 64
    minutes: 19.2
    leeway: 2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-6, 9-12 | R 7-8 | F(2) 2
    Penetration: X 5, 9-10, 12 | R 7-8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9-10, 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7-12 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 12 | Crash 1
    shots: 8.8
    threes: 2
  - name: Dorian Finney-Smith
    position: PF
    games: 40
    starts: 40
    minutes: 32.2
    leeway: 2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 15
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 14 | Def 10
    shots: 6.8
    threes: 72
  - name: Maxi Kleber
    position: PF
    games: 37
    starts: 5
    minutes: 25.1
    leeway: 3
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 15
    Outside: X 2-6, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5-6, 9, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 11 | Def 10
    shots: 3.5
    threes: 64
  - name: Kyrie Irving
    position: SG
    games: 20
    starts: 20
    minutes: 38.2
    leeway: 2
    Shooter: 3
    Spots: 1*
    3-Pt rating: 9
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 9-10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-19
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 15 | Def 13
    shots: 21
    threes: 36
  - name: Jaden Hardy
    position: SG
    games: 48
    starts: 5
    minutes: 14.8
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 7 | Def 13
    shots: 22.2
    threes: 45
  - name: Frank Ntilikina
    position: SG
    games: 47
    starts: 5
    minutes: 12.9
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 6
    Rebound: Off 7 | Def 11
    shots: 4.5
    threes: 50
  - name: Dāvis Bertāns
    position: PF
    games: 45
    starts: 1
    minutes: 10.9
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 16
    Outside: X 2-6 | O 10 | R 7-8
    Penetration: X 3-6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 9 | Def 9
    shots: 9.4
    threes: 100
  - name: JaVale McGee
    position: C
    games: 42
    starts: 7
    minutes: 8.5
    leeway: -2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-6, 11 | O 10 | R 7-8
    Penetration: X 3-6, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7-8
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal none | F(1) 1-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-7, 10
    Block: 17
    Rebound: Off 19 | Def 19 | Crash 1
    shots: 19.9
    threes: 4
  - name: McKinley Wright IV
    position: PG
    games: 27
    starts: 1
    minutes: 12.4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 6
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 16 | Def 16
    shots: 9.9
    threes: 31
  - name: Theo Pinson
    position: SG
    games: 40
    starts: 1
    minutes: 8.1
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 2, 5, 12 | O 4 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 2
    Help fouls: 5
    Defense: Steal none | F(1) 1-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 12 | Def 16
    shots: 9.1
    threes: 69
  - name: Justin Holiday
    position: SF
    games: 18
    starts: 2
    minutes: 16.4
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 6 | Def 11
    shots: 9.6
    threes: 72
  - name: Kemba Walker
    position: PG
    games: 9
    starts: 1
    minutes: 16
    leeway: 1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 1
    Help fouls: 3
    Defense: Steal none | F(1) 1-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 12 | Def 12
    shots: 14.9
    threes: 45
  - name: A.J. Lawson
    position: SG
    games: 14
    starts: 0
    minutes: 7.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9-10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 16 | Def 15
    shots: 22.4
    threes: 57
  - name: Markieff Morris
    position: PF
    games: 8
    starts: 1
    minutes: 8.8
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 15
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 6
    Turnovers: 7
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 0 | Def 15
    shots: 26.1
    threes: 64
  - name: Facundo Campazzo
    position: PG
    games: 8
    starts: 0
    minutes: 6.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 7
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 1 | Def 6
    shots: 6.6
    threes: 81
  - name: Tyler Dorsey
    position: SF
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 9, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 17 | Def 16
    shots: 59.6
    threes: 37
  - name: Chris Silva
    position: PF
    games: 1
    starts: 0
    minutes: 3
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4-5, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 11 | Def 5
    shots: 25.4
    threes: 0
