format: 1
for: strat
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.3
home edge: 2.8
swing bonus: -1
stays: Goran Dragić (1 of 2), Patrick Beverley (2 of 2), Terry Taylor (2 of 2)
League FGA: 88.3
breaks: 37
players:
  - name: Zach LaVine
    position: SG
    games: 77
    starts: 77
    minutes: 35.9
    leeway: 1
    Shooter: 3
    Spots: 1*
    3-Pt rating: 9
    Outside: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 8 | Def 12
    shots: 19
    threes: 35
  - name: Nikola Vučević
    position: C
    games: 82
    starts: 82
    minutes: 33.5
    leeway: 2
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-6 | O 10 | R 7-8
    Penetration: X 3-5, 9-10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10-11 | O 12 | X+F(1) 2
    Three: X 2-3 | O 4 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 14 | Def 17
    shots: 15.5
    threes: 29
  - name: DeMar DeRozan
    position: SF
    games: 74
    starts: 74
    minutes: 36.2
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 4
    Outside: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    Penetration: X 6 | O 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 9 | O 12 | R 7-8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 7 | Def 11
    shots: 18.6
    threes: 9
  - name: Patrick Williams
    position: PF
    games: 82
    starts: 65
    minutes: 28.3
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 3, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 11 | O 12 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 10 | Def 8
    shots: 12.7
    threes: 38
  - name: Ayo Dosunmu
    position: SG
    games: 80
    starts: 51
    minutes: 26.2
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3-6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 9
    shots: 10.9
    threes: 32
  - name: Coby White
    position: SG
    games: 74
    starts: 2
    minutes: 23.4
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 5 | Def 11
    shots: 13.1
    threes: 60
  - name: Alex Caruso
    position: PG
    games: 67
    starts: 36
    minutes: 23.5
    leeway: 2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 12
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 17 | Def 13
    shots: 3
    threes: 54
  - name: Derrick Jones Jr.
    position: PF
    games: 64
    starts: 0
    minutes: 14
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 16
    Rebound: Off 15 | Def 9
    shots: 12
    threes: 30
  - name: Andre Drummond
    position: C
    games: 67
    starts: 0
    minutes: 12.7
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 6, 9, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9-10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-12 | F(2) 6 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 10
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 18 | Def 20 | Crash 3
    shots: 12.4
    threes: 1
  - name: Goran Dragić
    position: PG
    games: 51
    starts: 0
    minutes: 15.4
    leeway: 0
    Shooter: 1
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 5
    Help fouls: 4
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 12 | Def 12
    shots: 14
    threes: 45
  - name: Patrick Beverley
    position: PG
    games: 22
    starts: 22
    minutes: 27.5
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 19 | Def 16
    shots: 1.8
    threes: 65
  - name: Javonte Green
    position: SF
    games: 32
    starts: 1
    minutes: 15
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3-5, 9-10 | O 11-12 | R 7-8 | F(2) 2
    Penetration: X 5, 9, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9, 12 | O 10 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-10, 12 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 16 | Def 12
    shots: 10.4
    threes: 29
  - name: Dalen Terry
    position: SG
    games: 38
    starts: 0
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 18
    Rebound: Off 17 | Def 11 | Crash 1
    shots: 12.3
    threes: 29
  - name: Carlik Jones
    position: PG
    games: 7
    starts: 0
    minutes: 8
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 5
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 11 | Def 10
    shots: 8.8
    threes: 36
  - name: Terry Taylor
    position: PF
    games: 5
    starts: 0
    minutes: 7.2
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 2-6, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5-6, 9, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 0
    Help fouls: 5
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 13
    Rebound: Off 17 | Def 5 | Crash 5
    shots: 20.7
    threes: 10
  - name: Tony Bradley
    position: C
    games: 12
    starts: 0
    minutes: 2.8
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 11 | Def 17
    shots: 20.6
    threes: 40
  - name: Marko Simonovic
    position: C
    games: 7
    starts: 0
    minutes: 2.9
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 11 | O 4 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 13 | Def 3
    shots: 2.6
    threes: 48
  - name: Malcolm Hill
    position: SF
    games: 5
    starts: 0
    minutes: 1.8
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 2 | Def 19
    shots: 21.2
    threes: 60
