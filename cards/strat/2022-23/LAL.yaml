format: 1
for: strat
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.6
home edge: 2.8
swing bonus: -1
stays: Patrick Beverley (1 of 2), Davon Reed (2 of 2), Thomas Bryant (1 of 2), Russell Westbrook (1 of 2), D'Angelo Russell (2 of 2), Damian Jones (1 of 2), Jarred Vanderbilt (2 of 2), Juan Toscano-Anderson (1 of 2), Kendrick Nunn (1 of 2), Malik Beasley (2 of 2), Matt Ryan (1 of 2), Mo Bamba (2 of 2), Rui Hachimura (2 of 2)
League FGA: 88.3
breaks: 49
players:
  - name: Dennis Schröder
    position: PG
    games: 66
    starts: 50
    minutes: 30.1
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3, 5 | O 4 | R 7 | F(2) 2
    Penetration: X 9 | O 12 | R 7 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 9 | O 12 | R 7 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7, 10 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 7 | Def 7
    shots: 11.3
    threes: 31
  - name: LeBron James
    position: PF
    games: 55
    starts: 54
    minutes: 35.5
    leeway: 2
    Shooter: 4
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 2, 4, 6, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 7
    Turnovers: 7
    Help fouls: 0
    Defense: Steal 1-4 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 15
    shots: 24
    threes: 28
  - name: Anthony Davis
    position: C
    games: 56
    starts: 54
    minutes: 34
    leeway: 3
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 6, 8, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8, 12 | O 10 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 12 | O 4 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 20 | Def 17
    shots: 20
    threes: 6
  - name: Troy Brown Jr.
    position: SF
    games: 76
    starts: 45
    minutes: 24.5
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2, 4 | O 10 | R 7
    Penetration: X 3, 5 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 10 | Def 13
    shots: 7.3
    threes: 61
  - name: Austin Reaves
    position: SG
    games: 64
    starts: 22
    minutes: 28.8
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 10
    Outside: X 4-6 | O 10 | R 8 | F(2) 2-3
    Penetration: X 4, 10 | O 12 | R 8 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 8-9 | O 11 | F(2) 5-7 | X+F(1) 2-3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 8 | Def 8
    shots: 9.3
    threes: 38
  - name: Russell Westbrook
    position: PG
    games: 52
    starts: 3
    minutes: 28.7
    leeway: 1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-4 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 28 | T 29-30
    Assist: 7
    Turnovers: 7
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 19 | Def 16 | Crash 1
    shots: 19.1
    threes: 28
  - name: Lonnie Walker IV
    position: SG
    games: 56
    starts: 32
    minutes: 23.2
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 2, 5, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 6 | Def 8
    shots: 15.3
    threes: 45
  - name: Patrick Beverley
    position: SG
    games: 45
    starts: 45
    minutes: 26.9
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 15
    Outside: X 3 | O 4 | R 8
    Penetration: X 2, 4 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 9 | Def 9
    shots: 2.7
    threes: 68
  - name: Wenyen Gabriel
    position: C
    games: 68
    starts: 2
    minutes: 15.1
    leeway: 2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-6, 9-10 | O 11-12 | R 8
    Penetration: X 3, 5-7, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 4 | O 10 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 20 | Def 13 | Crash 1
    shots: 9.2
    threes: 12
  - name: Thomas Bryant
    position: C
    games: 41
    starts: 25
    minutes: 21.4
    leeway: 2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 8, 10 | O 11-12 | R 7
    Penetration: X 2, 4-5, 8-9, 12 | O 10 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 8-9 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-12 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 16
    shots: 12
    threes: 15
  - name: Rui Hachimura
    position: PF
    games: 33
    starts: 9
    minutes: 22.4
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3, 5, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 1
    Defense: Steal none | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 11 | Def 13
    shots: 13.2
    threes: 28
  - name: Jarred Vanderbilt
    position: PF
    games: 26
    starts: 24
    minutes: 24
    leeway: 1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3-5, 9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-10 | F(1) 11-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 17 | Def 15
    shots: 6.4
    threes: 20
  - name: Malik Beasley
    position: SG
    games: 26
    starts: 14
    minutes: 23.9
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X none | O 4 | R 7
    Penetration: X 4 | O 3 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5 | O 11 | X+F(1) 2
    Three: X 2-5, 9-10 | O 11-12 | R 8
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-6 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 6 | Def 11
    shots: 16
    threes: 70
  - name: Kendrick Nunn
    position: SG
    games: 39
    starts: 2
    minutes: 13.5
    leeway: 1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-4, 7 | O 10 | R 8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 10 | Def 8
    shots: 18
    threes: 51
  - name: D'Angelo Russell
    position: PG
    games: 17
    starts: 17
    minutes: 30.9
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 2, 4-5, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 7 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 5
    Turnovers: 3
    Help fouls: 0
    Defense: Steal none | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 9 | Def 10
    shots: 16.9
    threes: 46
  - name: Max Christie
    position: SG
    games: 41
    starts: 3
    minutes: 12.5
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2, 4 | O 10 | R 7
    Penetration: X 3, 5 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5, 7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9-10 | O 11-12 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 7 | Def 12
    shots: 4.8
    threes: 56
  - name: Juan Toscano-Anderson
    position: SF
    games: 30
    starts: 7
    minutes: 12.2
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 2-4, 7 | O 10 | R 8
    Penetration: X 3-5, 9 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 12 | Def 11
    shots: 1.3
    threes: 32
  - name: Damian Jones
    position: C
    games: 22
    starts: 1
    minutes: 8
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 2, 4-5, 9 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 5
    Help fouls: 6
    Defense: Steal none | F(1) 1-3 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 15
    Rebound: Off 17 | Def 14 | Crash 2
    shots: 8.1
    threes: 9
  - name: Matt Ryan
    position: SF
    games: 12
    starts: 0
    minutes: 10.8
    leeway: 1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 16
    Outside: X none | O 4 | R 7
    Penetration: X 2 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | O 4 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 7 | Def 6
    shots: 10.8
    threes: 70
  - name: Mo Bamba
    position: C
    games: 9
    starts: 1
    minutes: 9.8
    leeway: 1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 13
    Outside: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 4, 8 | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8, 12 | O 10 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9-10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 6 | O 4 | R 8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 1
    Turnovers: 9
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-6, 10 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 9
    Rebound: Off 17 | Def 20 | Crash 2
    shots: 9.6
    threes: 55
  - name: Cole Swider
    position: SF
    games: 7
    starts: 0
    minutes: 5.9
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 6 | O 4 | R 8
    Penetration: X 2, 4, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 0
    Help fouls: 1
    Defense: Steal none | F(1) 1 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 13 | Def 15
    shots: 7.3
    threes: 79
  - name: Scotty Pippen Jr.
    position: PG
    games: 6
    starts: 0
    minutes: 5.3
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3-4, 6 | O 10 | R 8 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9, 12 | O 10 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1-10 | F(1) 11-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 13
    Rebound: Off 19 | Def 3 | Crash 2
    shots: 16.5
    threes: 24
  - name: Davon Reed
    position: SG
    games: 8
    starts: 0
    minutes: 3.4
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-6 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 9, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 7
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-16 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 11 | Def 14
    shots: 4.3
    threes: 39
  - name: Sterling Brown
    position: SF
    games: 4
    starts: 0
    minutes: 6
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-4 | O 10 | R 7
    Penetration: X 2, 4, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 4
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 17 | Def 19 | Crash 2
    shots: 1.2
    threes: 36
