format: 1
for: strat
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.8
home edge: 2.8
swing bonus: -1
stays: James Wiseman (1 of 2), Gary Payton II (2 of 2)
League FGA: 88.3
breaks: 50
players:
  - name: Jordan Poole
    position: PG
    games: 82
    starts: 43
    minutes: 30
    leeway: 0
    Shooter: 3
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 4-5 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 9-10 | O 12 | R 8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 5
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 7 | Def 7
    shots: 19.6
    threes: 45
  - name: Draymond Green
    position: PF
    games: 73
    starts: 73
    minutes: 31.5
    leeway: 3
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-6, 9 | O 10 | R 8
    Penetration: X 3-6, 9 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 25-27 | T 28-30
    Assist: 6
    Turnovers: 7
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 10 | Def 14
    shots: 5.5
    threes: 28
  - name: Klay Thompson
    position: SF
    games: 69
    starts: 69
    minutes: 33
    leeway: 1
    Shooter: 3
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-4 | O 10 | R 8
    Penetration: X 2, 4, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 7 | Def 10
    shots: 21.3
    threes: 61
  - name: Kevon Looney
    position: C
    games: 82
    starts: 70
    minutes: 23.9
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 10 | O 11-12 | R 8
    Penetration: X 2, 4, 6-7, 9, 12 | O 10 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 9, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 16 | Crash 2
    shots: 6
    threes: 0
  - name: Stephen Curry
    position: PG
    games: 56
    starts: 56
    minutes: 34.7
    leeway: 3
    Shooter: 4
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3-6, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 7, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6, 9 | O 10 | R 8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-28 | T 29-30
    Assist: 5
    Turnovers: 4
    Help fouls: 1
    Defense: Steal none | F(1) 1 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 16 | Def 15
    shots: 22.7
    threes: 52
  - name: Donte DiVincenzo
    position: SG
    games: 72
    starts: 36
    minutes: 26.3
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3-5, 9 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 9-10 | O 11-12 | R 8
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-8 | F(1) 9-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 13 | Def 12
    shots: 9.3
    threes: 71
  - name: Jonathan Kuminga
    position: PF
    games: 67
    starts: 16
    minutes: 20.8
    leeway: 1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-6, 11 | O 10 | R 8
    Penetration: X 2, 5-7 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9-10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 12 | Def 9
    shots: 12.9
    threes: 28
  - name: Anthony Lamb
    position: SF
    games: 62
    starts: 4
    minutes: 19.3
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 14
    Outside: X 2-6, 8 | O 10 | R 7
    Penetration: X 2, 4, 6, 8, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8-9 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-10, 12 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 13 | Def 11
    shots: 10.4
    threes: 63
  - name: Andrew Wiggins
    position: SF
    games: 37
    starts: 37
    minutes: 32.2
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 9 | O 10 | R 7
    Penetration: X 3, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 7 | O 10 | R 8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 17 | Def 10
    shots: 15.8
    threes: 42
  - name: Moses Moody
    position: SG
    games: 63
    starts: 3
    minutes: 13
    leeway: -1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3-6, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 7, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 13 | Def 9
    shots: 10.1
    threes: 58
  - name: Ty Jerome
    position: SG
    games: 45
    starts: 2
    minutes: 18.1
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6, 11 | O 10 | R 8
    Penetration: X 3, 5-7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9-10 | O 11-12 | R 8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 5 | Def 10
    shots: 10.3
    threes: 34
  - name: JaMychal Green
    position: PF
    games: 57
    starts: 1
    minutes: 14
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 2-6, 9, 11 | O 10 | R 7
    Penetration: X 2, 4-5, 8-9 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 8, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-10, 12 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 18 | Def 12
    shots: 12.2
    threes: 44
  - name: James Wiseman
    position: C
    games: 21
    starts: 0
    minutes: 12.5
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 10-11 | O 9 | R 8
    Penetration: X 2, 5-6, 9-10, 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal none | F(1) 1-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 19 | Def 15
    shots: 14.9
    threes: 1
  - name: Patrick Baldwin Jr.
    position: SF
    games: 31
    starts: 0
    minutes: 7.3
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 8
    Penetration: X 2, 4, 7 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 4 | Def 13
    shots: 15
    threes: 79
  - name: Andre Iguodala
    position: PF
    games: 8
    starts: 0
    minutes: 14.1
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 13
    Outside: X 2-7, 11 | O 10 | R 8
    Penetration: X 2, 4-5, 7, 9, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 9, 12 | O 10 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-12 | F(2) 6 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 4
    Turnovers: 5
    Help fouls: 5
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 9 | Def 10
    shots: 1.2
    threes: 53
  - name: Gary Payton II
    position: SG
    games: 7
    starts: 0
    minutes: 16
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-6, 10-11 | O 9 | R 8
    Penetration: X 3-7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 20 | Def 15 | Crash 2
    shots: 8.5
    threes: 32
  - name: Ryan Rollins
    position: PG
    games: 12
    starts: 0
    minutes: 5.2
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 8
    Penetration: X 2, 4-5, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 21-25 | T 26-30
    FB passing: Dazzler 1-4 | FB shot 5-20 | Stolen 21-25 | T 26-30
    Assist: 2
    Turnovers: 13
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 8.3
    threes: 40
  - name: Lester Quiñones
    position: SG
    games: 4
    starts: 0
    minutes: 4.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-4, 6 | O 10 | R 8 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 9-10 | O 12 | R 8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 21-25 | T 26-30
    FB passing: Dazzler 1-4 | FB shot 5-20 | Stolen 21-25 | T 26-30
    Assist: 7
    Turnovers: 13
    Help fouls: 0
    Defense: Steal 1-9 | F(1) 10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 21
    threes: 67
