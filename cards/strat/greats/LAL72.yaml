format: 1
for: strat
options:
  - no-threes
id: LAL72
name: 1971-72 Los Angeles Lakers
season: 1971-72
games: 82
drafted: no
league scoring: 97.8
season margin: 12.3
home edge: 3.5
swing bonus: -2
League FGA: 95.52
breaks: 100
players:
  - name: Wilt Chamberlain
    position: C
    games: 82
    starts: 0
    minutes: 42.3
    leeway: 6
    Shooter: 3
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-6, 8, 10 | O 11-12 | F(2) 2
    Penetration: X 4, 6, 8, 10 | O 12 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 8, 10 | O 12 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8-10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-9
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 0
    Defense: Steal 1-2 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 17 | Def 17 | Crash 4
    shots: 4.4
    threes: 0
  - name: Jim McMillian
    position: SF
    games: 80
    starts: 0
    minutes: 38.1
    leeway: 6
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-5 | O 10
    Penetration: X 2, 4, 9-10 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 18 | Def 15 | Crash 2
    shots: 17.5
    threes: 0
  - name: Gail Goodrich
    position: SG
    games: 82
    starts: 0
    minutes: 37.1
    leeway: 5
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-5 | O 10 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 11 | Def 7
    shots: 22.3
    threes: 0
  - name: Jerry West
    position: PG
    games: 77
    starts: 0
    minutes: 38.6
    leeway: 5
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3-5 | O 10 | F(2) 2
    Penetration: X 4, 8 | O 12 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7 | O 12 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 26-28 | T 29-30
    Assist: 6
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 16 | Def 8
    shots: 20.8
    threes: 0
  - name: Happy Hairston
    position: PF
    games: 80
    starts: 0
    minutes: 34.4
    leeway: 2
    Shooter: 4
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 4 | O 10 | F(2) 2
    Penetration: X 2, 9 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 17 | Def 18 | Crash 3
    shots: 10.8
    threes: 0
  - name: Leroy Ellis
    position: C
    games: 74
    starts: 0
    minutes: 14.6
    leeway: -3
    Shooter: 3
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10
    Penetration: X 3-5 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 20 | Def 15
    shots: 7.1
    threes: 0
  - name: Flynn Robinson
    position: SG
    games: 64
    starts: 0
    minutes: 15.7
    leeway: -3
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12
    Penetration: X 3, 5-6, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 4
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 16 | Def 7
    shots: 23.1
    threes: 0
  - name: Pat Riley
    position: SG
    games: 67
    starts: 0
    minutes: 13.8
    leeway: -3
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12
    Penetration: X 3-5, 10 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 18 | Def 9
    shots: 20.2
    threes: 0
  - name: John Trapp
    position: SF
    games: 58
    starts: 0
    minutes: 13.1
    leeway: -3
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-5 | O 10
    Penetration: X 2, 4, 7 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 20 | Def 17 | Crash 2
    shots: 17.4
    threes: 0
  - name: Keith Erickson
    position: SF
    games: 15
    starts: 0
    minutes: 17.5
    leeway: -3
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12
    Penetration: X 3-5, 10 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 18 | Def 10 | Crash 2
    shots: 3.3
    threes: 0
  - name: Elgin Baylor
    position: SF
    games: 9
    starts: 0
    minutes: 26.6
    leeway: -5
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4
    Penetration: X 2, 5, 9 | O 12 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 19 | Def 16 | Crash 2
    shots: 17.3
    threes: 0
  - name: Jim Cleamons
    position: PG
    games: 38
    starts: 0
    minutes: 5.3
    leeway: -1
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3-4, 11 | O 10 | F(2) 2
    Penetration: X 5, 10 | O 12 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8 | O 12 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 8, 10 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 6
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 17 | Def 13 | Crash 3
    shots: 22.5
    threes: 0
