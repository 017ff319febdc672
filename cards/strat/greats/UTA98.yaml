format: 1
for: strat
id: UTA98
name: 1997-98 Utah Jazz
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 6.5
home edge: 3.6
swing bonus: 0
stays: William Cunningham (1 of 2)
League FGA: 79.7
breaks: 45
players:
  - name: Karl Malone
    position: PF
    games: 81
    starts: 81
    minutes: 37.4
    leeway: 6
    Shooter: 4
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 18 | Def 17 | Crash 1
    shots: 17.6
    threes: 0
  - name: Jeff Hornacek
    position: SG
    games: 80
    starts: 80
    minutes: 30.8
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 9-10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-9 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 12 | Def 10
    shots: 11.3
    threes: 14
  - name: Bryon Russell
    position: SF
    games: 82
    starts: 7
    minutes: 27.1
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 10
    Outside: X 12 | O 4 | R 7-8 | F(2) 2
    Penetration: X 12 | O 4 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 13 | Def 14
    shots: 8.9
    threes: 37
  - name: Adam Keefe
    position: C
    games: 80
    starts: 75
    minutes: 25.6
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 20 | Def 13 | Crash 1
    shots: 7.7
    threes: 0
  - name: John Stockton
    position: PG
    games: 64
    starts: 64
    minutes: 29
    leeway: 0
    Shooter: 1
    Spots: 1*
    3-Pt rating: 5
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 5, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-5 | Open 6-12 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-8 | FB shot 9-21 | Stolen 28-29 | T 30
    Assist: 10
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 15 | Def 11
    shots: 8.9
    threes: 16
  - name: Howard Eisley
    position: PG
    games: 82
    starts: 18
    minutes: 21
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2, 4 | O 10 | R 7-8
    Penetration: X 3, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 7
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 8 | Def 11
    shots: 10.4
    threes: 20
  - name: Shandon Anderson
    position: SG
    games: 82
    starts: 2
    minutes: 19.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 3
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 17 | Def 11 | Crash 1
    shots: 11.5
    threes: 6
  - name: Greg Foster
    position: C
    games: 78
    starts: 49
    minutes: 18.5
    leeway: 1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 3, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 11 | X+F(1) 2
    Three: X 4 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal none | F(1) 1-11 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 16 | Def 13
    shots: 9.7
    threes: 2
  - name: Greg Ostertag
    position: C
    games: 63
    starts: 23
    minutes: 20.4
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2, 5 | O 4 | R 7-8
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 10 | O 11-12
    FT: 1-10
    Passing: Dazzler none | Open 1-2 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 15
    Rebound: Off 17 | Def 15 | Crash 2
    shots: 7.2
    threes: 0
  - name: Antoine Carr
    position: PF
    games: 66
    starts: 8
    minutes: 16.5
    leeway: 0
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 3, 5 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 16
    Rebound: Off 16 | Def 9
    shots: 11.2
    threes: 0
  - name: Chris Morris
    position: SF
    games: 54
    starts: 1
    minutes: 10
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2, 5 | O 4 | R 7-8
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 16
    Rebound: Off 20 | Def 15
    shots: 15.8
    threes: 33
  - name: Jacque Vaughn
    position: PG
    games: 45
    starts: 0
    minutes: 9.3
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 3
    Outside: X 12 | O 4 | R 7-8 | F(2) 2-3
    Penetration: X 12 | O 4 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 4 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 10 | O 11 | F(2) 5-7 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-28 | T 29-30
    Assist: 8
    Turnovers: 8
    Help fouls: 7
    Defense: Steal 1-3 | F(1) 4-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 9 | Def 11
    shots: 11.2
    threes: 4
  - name: William Cunningham
    position: C
    games: 6
    starts: 2
    minutes: 6.3
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3 | O 4 | R 7-8
    Penetration: X 5 | O 3 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 17 | Def 14 | Crash 4
    shots: 4.9
    threes: 0
  - name: Troy Hudson
    position: PG
    games: 8
    starts: 0
    minutes: 2.9
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 6
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 8
    Turnovers: 2
    Help fouls: 7
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 20 | Def 4
    shots: 31.6
    threes: 22
