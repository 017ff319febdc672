format: 1
for: strat
id: BOS08
name: 2007-08 Boston Celtics
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 10.3
home edge: 3.4
swing bonus: 0
stays: Sam Cassell (2 of 2)
League FGA: 81.5
breaks: 39
players:
  - name: Paul Pierce
    position: SF
    games: 80
    starts: 80
    minutes: 35.9
    leeway: 3
    Shooter: 2
    Spots: 1*
    3-Pt rating: 8
    Outside: X none | O 4 | R 7-8 | F(2) 2
    Penetration: X none | O 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 10 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 5
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 9 | Def 14
    shots: 13.7
    threes: 31
  - name: Ray Allen
    position: SG
    games: 73
    starts: 73
    minutes: 35.9
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3, 11 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 1
    Rebound: Off 12 | Def 7
    shots: 13.1
    threes: 44
  - name: Kevin Garnett
    position: PF
    games: 71
    starts: 71
    minutes: 32.8
    leeway: 4
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 5 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-8 | F(1) 9-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 9
    Rebound: Off 15 | Def 16
    shots: 15.9
    threes: 1
  - name: Rajon Rondo
    position: PG
    games: 77
    starts: 77
    minutes: 29.9
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 2
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7-8
    FT: 1-12
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29-30
    Assist: 5
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 17 | Def 13 | Crash 1
    shots: 11.2
    threes: 2
  - name: Kendrick Perkins
    position: C
    games: 78
    starts: 78
    minutes: 24.5
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10-11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-4 | 2-6, 10
    Block: 9
    Rebound: Off 18 | Def 14
    shots: 6.7
    threes: 1
  - name: James Posey
    position: PF
    games: 74
    starts: 2
    minutes: 24.6
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 15
    Outside: X 3 | O 4 | R 7-8
    Penetration: X 4 | O 2, 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-8 | F(1) 9-16 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 9 | Def 15
    shots: 7.5
    threes: 68
  - name: Eddie House
    position: PG
    games: 78
    starts: 2
    minutes: 19
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 13
    Outside: X 3 | O 4 | R 7-8
    Penetration: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7-8
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 2
    Rebound: Off 6 | Def 10
    shots: 12.2
    threes: 59
  - name: Tony Allen
    position: SG
    games: 75
    starts: 11
    minutes: 18.3
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 3, 11 | O 4 | R 7-8 | F(2) 2
    Penetration: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 9 | O 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9-10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 12 | Def 10
    shots: 10.6
    threes: 14
  - name: Glen Davis
    position: C
    games: 69
    starts: 1
    minutes: 13.6
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 18 | Def 11 | Crash 2
    shots: 9.8
    threes: 0
  - name: Leon Powe
    position: C
    games: 56
    starts: 5
    minutes: 14.4
    leeway: -1
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 5, 10 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 18 | Def 13 | Crash 3
    shots: 13.4
    threes: 0
  - name: Brian Scalabrine
    position: PF
    games: 48
    starts: 9
    minutes: 10.7
    leeway: -2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 11
    Outside: X none | O 4 | R 7-8
    Penetration: X none | O 3 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X none | O 3 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 4 | O 3 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 6
    Rebound: Off 14 | Def 13
    shots: 3
    threes: 53
  - name: Sam Cassell
    position: PG
    games: 17
    starts: 1
    minutes: 17.6
    leeway: 0
    Shooter: 2
    Spots: 3*
    3-Pt rating: 5
    Outside: X none | O 4 | R 7-8
    Penetration: X 12 | O 3 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 6 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 5
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 10 | Def 8
    shots: 19.3
    threes: 15
  - name: P.J. Brown
    position: PF
    games: 18
    starts: 0
    minutes: 11.6
    leeway: -2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X none | O 4 | R 7-8
    Penetration: X 12 | O 3 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 17 | Def 14 | Crash 3
    shots: 4.8
    threes: 3
  - name: Scot Pollard
    position: C
    games: 22
    starts: 0
    minutes: 7.9
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3, 11 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 10
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 5.5
    threes: 0
  - name: Gabe Pruitt
    position: PG
    games: 15
    starts: 0
    minutes: 6.3
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 11 | O 12 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7-8
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 8 | Def 7
    shots: 14.2
    threes: 37
