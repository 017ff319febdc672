format: 1
for: strat
id: CHI98
name: 1997-98 Chicago Bulls
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 7.1
home edge: 3.6
swing bonus: 0
stays: Jason Caffey (1 of 2), David Vaughn (2 of 3), Dickey Simpkins (2 of 2)
League FGA: 79.7
breaks: 52
players:
  - name: Michael Jordan
    position: SG
    games: 82
    starts: 82
    minutes: 38.8
    leeway: 2
    Shooter: 4
    Spots: 2*
    3-Pt rating: 3
    Outside: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    Penetration: X 2, 5, 12 | O 10 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 4
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 14 | Def 14
    shots: 23.2
    threes: 6
  - name: Dennis Rodman
    position: PF
    games: 80
    starts: 66
    minutes: 35.7
    leeway: 4
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 3
    Outside: X 2-3, 11 | O 4 | R 8-9
    Penetration: X 3, 6 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2 | O 4 | R 8, 10
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 20 | Def 18 | Crash 2
    shots: 0.5
    threes: 6
  - name: Ron Harper
    position: PG
    games: 82
    starts: 82
    minutes: 27.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-3, 5 | O 4 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3 | O 4 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 8
    Rebound: Off 19 | Def 12 | Crash 2
    shots: 11.8
    threes: 12
  - name: Toni Kukoč
    position: SF
    games: 74
    starts: 52
    minutes: 30.2
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-3, 6 | O 4 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 5
    Rebound: Off 17 | Def 12
    shots: 15.4
    threes: 18
  - name: Luc Longley
    position: C
    games: 58
    starts: 58
    minutes: 29.4
    leeway: 3
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 16 | Def 13
    shots: 15.6
    threes: 0
  - name: Scottie Pippen
    position: SF
    games: 44
    starts: 44
    minutes: 37.5
    leeway: 5
    Shooter: 2
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-3, 6 | O 4 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-9 | F(1) 10-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 7
    Rebound: Off 12 | Def 12
    shots: 18.8
    threes: 26
  - name: Randy Brown
    position: PG
    games: 71
    starts: 6
    minutes: 16.2
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2, 4 | O 10 | R 8-9
    Penetration: X 3-4 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-8 | F(1) 9-16 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 17 | Def 10 | Crash 1
    shots: 13.5
    threes: 1
  - name: Steve Kerr
    position: PG
    games: 50
    starts: 0
    minutes: 22.4
    leeway: 2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-4, 11 | O 5 | R 8, 10
    Penetration: X 3-4, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 8-9
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 7 | Def 7
    shots: 11.9
    threes: 40
  - name: Scott Burrell
    position: SF
    games: 80
    starts: 3
    minutes: 13.7
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-3, 6 | O 4 | R 8, 10
    Penetration: X 3-5 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 7 | O 10 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 10
    Rebound: Off 17 | Def 13 | Crash 1
    shots: 16
    threes: 39
  - name: Jason Caffey
    position: PF
    games: 51
    starts: 8
    minutes: 13.9
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 6
    Rebound: Off 20 | Def 13 | Crash 2
    shots: 14
    threes: 0
  - name: Jud Buechler
    position: SF
    games: 74
    starts: 0
    minutes: 8.2
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-5, 10, 12 | O 11 | R 8-9
    Penetration: X 3-6 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 8-9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 14 | Def 10
    shots: 15
    threes: 34
  - name: Bill Wennington
    position: C
    games: 48
    starts: 8
    minutes: 9.7
    leeway: -2
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 8-9
    Penetration: X 3-4, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal none | F(1) 1-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 17 | Def 10
    shots: 18.7
    threes: 0
  - name: Joe Kleine
    position: C
    games: 46
    starts: 1
    minutes: 8.6
    leeway: -2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 3 | O 4 | R 8, 10
    Penetration: X 3-4 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 2
    Rebound: Off 16 | Def 13
    shots: 19.3
    threes: 0
  - name: Dickey Simpkins
    position: PF
    games: 21
    starts: 0
    minutes: 11.3
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3-5, 7 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4-5, 12 | O 10 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 12 | O 10 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8-10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 11 | O 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-16 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 11 | Def 8
    shots: 12.8
    threes: 2
  - name: Rusty LaRue
    position: PG
    games: 14
    starts: 0
    minutes: 10
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-3, 6 | O 4 | R 8-9
    Penetration: X 2, 4, 10, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 1
    Rebound: Off 4 | Def 6
    shots: 17.5
    threes: 33
  - name: Keith Booth
    position: SF
    games: 6
    starts: 0
    minutes: 2.8
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3-4, 11 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 13
    Help fouls: 8
    Defense: Steal none | F(1) 1-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 1
    Rebound: Off 20 | Def 14 | Crash 1
    shots: 29.2
    threes: 8
  - name: David Vaughn
    position: PF
    games: 3
    starts: 0
    minutes: 2
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3, 5 | O 4 | R 8-9 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 10 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 9-10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 2-5 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1-2 | F(1) 3-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 6 | Def 14
    shots: 18.2
    threes: 0
