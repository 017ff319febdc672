format: 1
for: strat
options:
  - no-threes
id: PHI77
name: 1976-77 Philadelphia 76ers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 3.9
home edge: 6.5
swing bonus: 0
stays: Fred Carter (1 of 2)
League FGA: 92.03
breaks: 100
players:
  - name: Julius Erving
    position: SF
    games: 82
    starts: 0
    minutes: 35.9
    leeway: 3
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-4, 6 | O 10 | F(2) 2
    Penetration: X 2, 5, 8 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 22-26 | T 27-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 22-26 | T 27-30
    Assist: 3
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-8 | F(1) 9-15 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 19 | Def 15 | Crash 1
    shots: 22.7
    threes: 0
  - name: George McGinnis
    position: PF
    games: 79
    starts: 0
    minutes: 35.1
    leeway: 4
    Shooter: 4
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10
    Penetration: X 2, 4, 10 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 21-26 | T 27-30
    FB passing: Dazzler 1-5 | FB shot 6-20 | Stolen 21-26 | T 27-30
    Assist: 4
    Turnovers: 13
    Help fouls: 2
    Defense: Steal 1-9 | F(1) 10-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 24.9
    threes: 0
  - name: Henry Bibby
    position: PG
    games: 81
    starts: 0
    minutes: 32.6
    leeway: 0
    Shooter: 3
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3, 6 | O 4 | F(2) 2
    Penetration: X 2, 7 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-27 | T 28-30
    Assist: 4
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 19 | Def 7
    shots: 2.2
    threes: 0
  - name: World B. Free
    position: SG
    games: 78
    starts: 0
    minutes: 28.9
    leeway: -2
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-4 | O 10 | F(2) 2
    Penetration: X 8 | O 12 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 24-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 24-27 | T 28-30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 16 | Def 5
    shots: 23.4
    threes: 0
  - name: Doug Collins
    position: SG
    games: 58
    starts: 0
    minutes: 35.1
    leeway: 3
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10
    Penetration: X 2, 4, 6, 9 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 24-26 | T 27-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 24-26 | T 27-30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 13 | Def 4
    shots: 19.3
    threes: 0
  - name: Caldwell Jones
    position: C
    games: 82
    starts: 0
    minutes: 24.7
    leeway: 1
    Shooter: 3
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5 | O 10
    Penetration: X 3-5, 10 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 24-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 24-27 | T 28-30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal none | F(1) 1-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 20 | Def 14 | Crash 2
    shots: 3.7
    threes: 0
  - name: Steve Mix
    position: SF
    games: 75
    starts: 0
    minutes: 26.1
    leeway: 0
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-5, 11 | O 10 | F(2) 2
    Penetration: X 4, 7 | O 12 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9-10 | O 12 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 17 | Def 13 | Crash 2
    shots: 11.9
    threes: 0
  - name: Harvey Catchings
    position: C
    games: 53
    starts: 0
    minutes: 16.3
    leeway: 0
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12
    Penetration: X 3-5, 7 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 1
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 12
    Rebound: Off 19 | Def 14 | Crash 1
    shots: 0.5
    threes: 0
  - name: Darryl Dawkins
    position: C
    games: 59
    starts: 0
    minutes: 11.6
    leeway: -1
    Shooter: 4
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 7 | O 10
    Penetration: X 3-6, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 21-26 | T 27-30
    FB passing: Dazzler 1-4 | FB shot 5-20 | Stolen 21-26 | T 27-30
    Assist: 1
    Turnovers: 5
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 18 | Def 16 | Crash 2
    shots: 24
    threes: 0
  - name: Joe Bryant
    position: PF
    games: 61
    starts: 0
    minutes: 10
    leeway: -2
    Shooter: 4
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12
    Penetration: X 2, 5-6 | O 12 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9-10 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 21-25 | T 26-30
    FB passing: Dazzler 1-4 | FB shot 5-20 | Stolen 21-25 | T 26-30
    Assist: 2
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 18 | Def 10 | Crash 2
    shots: 19.7
    threes: 0
  - name: Mike Dunleavy
    position: PG
    games: 32
    starts: 0
    minutes: 11.2
    leeway: -2
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3-4 | O 10 | F(2) 2
    Penetration: X 2, 6 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 25-27 | T 28-30
    Assist: 5
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 18 | Def 6
    shots: 25.3
    threes: 0
  - name: Fred Carter
    position: SG
    games: 14
    starts: 0
    minutes: 16.9
    leeway: 0
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-4 | O 10
    Penetration: X 3, 5, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 23-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 23-27 | T 28-30
    Assist: 3
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 18 | Def 6
    shots: 25
    threes: 0
  - name: Jim Barnett
    position: SG
    games: 16
    starts: 0
    minutes: 14.4
    leeway: -2
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-5 | O 10
    Penetration: X 3, 5-6 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 4
    Turnovers: 2
    Help fouls: 4
    Defense: Steal none | F(1) 1-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 10 | Def 1
    shots: 11.4
    threes: 0
  - name: Terry Furlow
    position: SG
    games: 32
    starts: 0
    minutes: 5.4
    leeway: -1
    Shooter: 4
    Spots: 4*
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4
    Penetration: X 3, 5, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 23-26 | T 27-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 23-26 | T 27-30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 20 | Def 12 | Crash 3
    shots: 42.6
    threes: 0
