format: 1
for: strat
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.1
home edge: 2.8
swing bonus: -1
stays: Cameron Johnson (1 of 2), Kevin Durant (2 of 2), Mikal Bridges (1 of 2), T.J. Warren (2 of 2), Dario Šarić (1 of 2), Darius Bazley (2 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2)
League FGA: 88.3
breaks: 39
players:
  - name: Mikal Bridges
    position: SF
    games: 56
    starts: 56
    minutes: 36.4
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 8 | Def 7
    shots: 12.9
    threes: 31
  - name: Deandre Ayton
    position: C
    games: 67
    starts: 67
    minutes: 30.4
    leeway: 1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 2
    Outside: X 2-5, 7 | O 11-12 | R 8, 10
    Penetration: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 11 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 18 | Def 16
    shots: 15.9
    threes: 2
  - name: Torrey Craig
    position: PF
    games: 79
    starts: 60
    minutes: 24.7
    leeway: -4
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 11-12 | O 9 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 11
    Rebound: Off 16 | Def 12
    shots: 8.2
    threes: 49
  - name: Chris Paul
    position: PG
    games: 59
    starts: 59
    minutes: 32
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 30
    Assist: 8
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 11 | Def 14
    shots: 12.2
    threes: 38
  - name: Devin Booker
    position: SG
    games: 53
    starts: 53
    minutes: 34.6
    leeway: 4
    Shooter: 4
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 12 | Def 11
    shots: 21.6
    threes: 27
  - name: Damion Lee
    position: SG
    games: 74
    starts: 5
    minutes: 20.4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 4 | O 3, 12 | R 8, 10 | F(2) 2
    Penetration: X 2, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 9 | Def 12
    shots: 8.2
    threes: 54
  - name: Josh Okogie
    position: SG
    games: 72
    starts: 26
    minutes: 18.8
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X none | O 4 | R 8, 10 | F(2) 2-3
    Penetration: X none | O 12 | R 8, 10 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Inside: X none | O 12 | R 8, 10 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4 | O 11 | F(2) 5-7 | X+F(1) 2-3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 19 | Def 10 | Crash 1
    shots: 9.4
    threes: 40
  - name: Jock Landale
    position: C
    games: 69
    starts: 4
    minutes: 14.2
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-6, 11 | O 9 | R 8, 10
    Penetration: X 2, 5-6, 9, 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8, 10-11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 12 | O 4 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1-2 | F(1) 3-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 17 | Def 13 | Crash 2
    shots: 11.3
    threes: 24
  - name: Cameron Payne
    position: PG
    games: 48
    starts: 15
    minutes: 20.2
    leeway: -3
    Shooter: 2
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-3, 6 | O 4 | R 8, 10
    Penetration: X 3, 5, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 7
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 8 | Def 12
    shots: 18.3
    threes: 39
  - name: Ish Wainright
    position: SF
    games: 60
    starts: 2
    minutes: 15.3
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3 | O 4 | R 8, 10
    Penetration: X 5 | O 3 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 14
    Rebound: Off 13 | Def 8
    shots: 9.1
    threes: 77
  - name: Bismack Biyombo
    position: C
    games: 61
    starts: 14
    minutes: 14.3
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-8
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 6
    Defense: Steal 1-2 | F(1) 3-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 7.7
    threes: 0
  - name: Landry Shamet
    position: SG
    games: 40
    starts: 9
    minutes: 20.2
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 15
    Outside: X 12 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 12 | O 4 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 7 | Def 6
    shots: 12.2
    threes: 68
  - name: Dario Šarić
    position: PF
    games: 37
    starts: 12
    minutes: 14.4
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 9
    Outside: X 4 | O 2-3 | R 8, 10
    Penetration: X 2, 4 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 6
    Help fouls: 7
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 16 | Def 15
    shots: 10.5
    threes: 41
  - name: Cameron Johnson
    position: PF
    games: 17
    starts: 16
    minutes: 25.2
    leeway: -3
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 5-6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8-9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 9 | Def 11
    shots: 14.3
    threes: 56
  - name: Duane Washington Jr.
    position: SG
    games: 31
    starts: 3
    minutes: 12.7
    leeway: -1
    Shooter: 3
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2, 5 | O 4 | R 8, 10
    Penetration: X 3, 6 | O 4 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 8-9
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 7
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 6 | Def 9
    shots: 25.4
    threes: 44
  - name: Terrence Ross
    position: SG
    games: 21
    starts: 0
    minutes: 18.4
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11-12 | O 9 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 0
    Help fouls: 6
    Defense: Steal 1-2 | F(1) 3-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 12 | Def 14
    shots: 16.2
    threes: 63
  - name: Saben Lee
    position: PG
    games: 23
    starts: 1
    minutes: 15.8
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3, 5 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 5 | O 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 17 | Def 9
    shots: 9.9
    threes: 25
  - name: Kevin Durant
    position: PF
    games: 8
    starts: 8
    minutes: 33.6
    leeway: -5
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 6
    Help fouls: 0
    Defense: Steal none | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 13
    Rebound: Off 6 | Def 15
    shots: 20
    threes: 27
  - name: T.J. Warren
    position: SF
    games: 16
    starts: 0
    minutes: 12.3
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 7
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 15
    Rebound: Off 17 | Def 16
    shots: 9.3
    threes: 23
  - name: Darius Bazley
    position: C
    games: 7
    starts: 0
    minutes: 8.7
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 2, 5, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7, 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11 | O 5 | R 8, 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 5
    Turnovers: 13
    Help fouls: 7
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 17 | Def 16 | Crash 1
    shots: 15.4
    threes: 34
