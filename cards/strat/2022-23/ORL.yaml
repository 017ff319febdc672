format: 1
for: strat
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -2.6
home edge: 2.8
swing bonus: -1
stays: R.J. Hampton (1 of 2), Goga Bitadze (2 of 2), Mo Bamba (1 of 2), Terrence Ross (1 of 2)
League FGA: 88.3
breaks: 39
players:
  - name: Franz Wagner
    position: SF
    games: 80
    starts: 80
    minutes: 32.6
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-4, 7 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 10, 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10, 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 10 | Def 10
    shots: 16.6
    threes: 30
  - name: Paolo Banchero
    position: PF
    games: 72
    starts: 72
    minutes: 33.8
    leeway: 0
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 3 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 4 | O 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3, 6 | O 4 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 4
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 11 | Def 15
    shots: 18.2
    threes: 22
  - name: Markelle Fultz
    position: PG
    games: 60
    starts: 60
    minutes: 29.6
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5, 10, 12 | O 11 | R 8-9
    Penetration: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 20 | Def 12
    shots: 13.8
    threes: 11
  - name: Wendell Carter Jr.
    position: C
    games: 57
    starts: 54
    minutes: 29.6
    leeway: 3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 3-6, 10 | O 11-12 | R 8-9 | F(2) 2
    Penetration: X 2, 4-6 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 12 | O 10 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-10, 12 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 15 | Def 16
    shots: 13.6
    threes: 33
  - name: Cole Anthony
    position: PG
    games: 60
    starts: 4
    minutes: 25.9
    leeway: -4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 17 | Def 15
    shots: 16.6
    threes: 33
  - name: Bol Bol
    position: PF
    games: 70
    starts: 33
    minutes: 21.5
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-6, 11 | O 10 | R 8-9
    Penetration: X 3-6, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10-11 | F(2) 12 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-7, 10
    Block: 18
    Rebound: Off 12 | Def 16
    shots: 12.1
    threes: 21
  - name: Jalen Suggs
    position: SG
    games: 53
    starts: 19
    minutes: 23.5
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3, 5 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 6 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-8 | F(1) 9-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 16 | Def 9
    shots: 16
    threes: 44
  - name: Gary Harris
    position: SG
    games: 48
    starts: 42
    minutes: 24.7
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3-5 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 8-9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 8 | Def 6
    shots: 10.1
    threes: 73
  - name: Moritz Wagner
    position: C
    games: 57
    starts: 18
    minutes: 19.5
    leeway: 3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 4-6, 10-11 | O 12 | R 8-9 | F(2) 2-3
    Penetration: X 7, 10 | O 12 | R 8-9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 6, 10 | O 12 | R 8-9 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-11 | O 12 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3, 11 | O 4 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 14 | Def 14
    shots: 13.3
    threes: 35
  - name: Terrence Ross
    position: SG
    games: 42
    starts: 9
    minutes: 22.5
    leeway: 1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 8-9
    Penetration: X 3-5, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6 | O 10 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 7 | Def 8
    shots: 9.5
    threes: 54
  - name: Caleb Houstan
    position: SF
    games: 51
    starts: 4
    minutes: 15.9
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 4 | O 10 | R 8-9
    Penetration: X 3-4 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 8-9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 13 | Def 7
    shots: 5.3
    threes: 76
  - name: Mo Bamba
    position: C
    games: 40
    starts: 6
    minutes: 17
    leeway: 2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-5, 7 | O 10 | R 8-9
    Penetration: X 3, 5-6, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10-11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3, 11 | O 4 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1-2 | F(1) 3-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 12
    Rebound: Off 16 | Def 14
    shots: 13.8
    threes: 49
  - name: Chuma Okeke
    position: SF
    games: 27
    starts: 8
    minutes: 19.2
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 4 | O 3, 12 | R 8, 10 | F(2) 2
    Penetration: X 2, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 13 | Def 12
    shots: 9.2
    threes: 65
  - name: Kevon Harris
    position: SG
    games: 34
    starts: 0
    minutes: 13.4
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3, 5 | O 4 | R 8-9 | F(2) 2
    Penetration: X 5, 12 | O 10 | R 8-9 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7, 11 | O 12 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 18 | Def 9 | Crash 1
    shots: 9.6
    threes: 38
  - name: Admiral Schofield
    position: PF
    games: 37
    starts: 0
    minutes: 12.2
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 14
    Outside: X 2-5, 10 | O 11-12 | R 8-9
    Penetration: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8-9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 14 | Def 9
    shots: 14.9
    threes: 62
  - name: R.J. Hampton
    position: SG
    games: 26
    starts: 0
    minutes: 13.9
    leeway: 0
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10, 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 12 | Def 10
    shots: 13.2
    threes: 40
  - name: Goga Bitadze
    position: C
    games: 17
    starts: 1
    minutes: 15
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 10 | O 11-12 | R 8-9
    Penetration: X 3-6, 10, 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-7 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 11 | X+F(1) 2
    Three: X 4 | O 2-3 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 16
    Rebound: Off 18 | Def 15 | Crash 3
    shots: 12
    threes: 13
  - name: Jonathan Isaac
    position: PF
    games: 11
    starts: 0
    minutes: 11.3
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 7
    Outside: X 4 | O 10 | R 8-9
    Penetration: X 3-4 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 8, 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-14 | F(1) 15 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 13
    Rebound: Off 18 | Def 17 | Crash 2
    shots: 18.8
    threes: 19
  - name: Michael Carter-Williams
    position: PG
    games: 4
    starts: 0
    minutes: 11
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9-10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 7
    Turnovers: 2
    Help fouls: 7
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 16
    Rebound: Off 14 | Def 11
    shots: 13.7
    threes: 20
  - name: Jay Scrubb
    position: SG
    games: 2
    starts: 0
    minutes: 15
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 2, 4, 6 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-11 | F(1) 12-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 0 | Def 20
    shots: 15.9
    threes: 19
