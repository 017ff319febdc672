format: 1
for: strat
id: PHI01
name: 2000-01 Philadelphia 76ers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 4.3
home edge: 3.5
swing bonus: 0
stays: Anthony Miller (3 of 3), Dikembe Mutombo (2 of 2), Pepe Sánchez (2 of 2), Roshown McLeod (2 of 2), Nazr Mohammed (1 of 2), Toni Kukoč (1 of 2), Vernon Maxwell (1 of 2), Kevin Ollie (2 of 2)
League FGA: 80.6
breaks: 59
players:
  - name: Allen Iverson
    position: SG
    games: 71
    starts: 71
    minutes: 42
    leeway: 0
    Shooter: 4
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3 | O 4 | R 8-9 | F(2) 2
    Penetration: X 4 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 8-9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-10 | F(1) 11-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 9 | Def 6
    shots: 23.9
    threes: 16
  - name: George Lynch
    position: SF
    games: 82
    starts: 80
    minutes: 32.3
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 3-4 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7, 9
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 15 | Crash 1
    shots: 8.8
    threes: 9
  - name: Aaron McKie
    position: SG
    games: 76
    starts: 33
    minutes: 31.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8-9
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 8 | Def 12
    shots: 9.9
    threes: 24
  - name: Tyrone Hill
    position: PF
    games: 76
    starts: 75
    minutes: 31.1
    leeway: 2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2, 5 | O 4 | R 8-9
    Penetration: X 2, 4, 12 | O 10 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 9.5
    threes: 0
  - name: Theo Ratliff
    position: C
    games: 50
    starts: 50
    minutes: 36
    leeway: 4
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10 | R 7, 9
    Penetration: X 3, 6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 18
    Rebound: Off 16 | Def 13
    shots: 9
    threes: 0
  - name: Eric Snow
    position: PG
    games: 50
    starts: 50
    minutes: 34.8
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 2
    Outside: X 5 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 6
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 12 | Def 12
    shots: 8.3
    threes: 5
  - name: Toni Kukoč
    position: SF
    games: 48
    starts: 5
    minutes: 20.4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 2, 5 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-5, 7 | O 10 | R 8-9 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-7 | F(1) 8-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 16 | Def 12
    shots: 12.8
    threes: 21
  - name: Dikembe Mutombo
    position: C
    games: 26
    starts: 26
    minutes: 33.7
    leeway: 3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 2-5 | O 10
    FT: 1-15
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 18 | Def 16 | Crash 3
    shots: 8.7
    threes: 0
  - name: Jumaine Jones
    position: SF
    games: 65
    starts: 0
    minutes: 13.3
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 6
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 3-4, 6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 9.2
    threes: 19
  - name: Kevin Ollie
    position: PG
    games: 51
    starts: 4
    minutes: 15
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 1
    Outside: X 4 | O 10 | R 7, 9
    Penetration: X 3-4 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11 | O 10
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29-30
    Assist: 5
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 9 | Def 8
    shots: 6.8
    threes: 2
  - name: Todd MacCulloch
    position: C
    games: 63
    starts: 3
    minutes: 9.5
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6 | O 10 | R 8-9
    Penetration: X 3-5, 7 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler none | Open 1-2 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 7
    Defense: Steal 1 | F(1) 2-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 17 | Def 14 | Crash 3
    shots: 12.4
    threes: 0
  - name: Rodney Buford
    position: SF
    games: 47
    starts: 0
    minutes: 12.2
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2-4 | O 10 | R 7, 9
    Penetration: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 13 | Def 13
    shots: 16
    threes: 16
  - name: Matt Geiger
    position: C
    games: 35
    starts: 4
    minutes: 15.5
    leeway: 0
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X none | O 4 | R 7, 9
    Penetration: X 3 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 4 | O 3 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 10 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 18 | Def 13
    shots: 17
    threes: 1
  - name: Vernon Maxwell
    position: PG
    games: 24
    starts: 6
    minutes: 15.6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X none | O 4 | R 8-9
    Penetration: X none | O 3 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X none | O 3 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 5 | O 3 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 6 | Def 10
    shots: 11.1
    threes: 56
  - name: Nazr Mohammed
    position: C
    games: 30
    starts: 3
    minutes: 6.5
    leeway: -1
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 17.2
    threes: 0
  - name: Pepe Sánchez
    position: PG
    games: 24
    starts: 0
    minutes: 4.8
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 2
    Outside: X 2, 5 | O 4 | R 7, 9
    Penetration: X 3, 5 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 8-9
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 30
    Assist: 9
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 10 | Def 13
    shots: 1.3
    threes: 5
  - name: Raja Bell
    position: SG
    games: 5
    starts: 0
    minutes: 6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 10
    Outside: X 3 | O 4 | R 7, 9
    Penetration: X 2, 4 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 0
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 0 | Def 4
    shots: 3.9
    threes: 36
  - name: Roshown McLeod
    position: SF
    games: 1
    starts: 0
    minutes: 15
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2, 5 | O 4 | R 7, 9
    Penetration: X 2, 4, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 8 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 0
    Turnovers: 4
    Help fouls: 8
    Defense: Steal none | F(1) 1-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 17 | Def 12
    shots: 3.3
    threes: 32
  - name: Anthony Miller
    position: PF
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2, 4 | O 10 | R 8-9
    Penetration: X 2, 4, 12 | O 10 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 9 | Def 2
    shots: 7.8
    threes: 0
