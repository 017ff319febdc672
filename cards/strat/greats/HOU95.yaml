format: 1
for: strat
id: HOU95
name: 1994-95 Houston Rockets
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 2.1
home edge: 3.6
swing bonus: -1
stays: Scott Brooks (1 of 2), Otis Thorpe (1 of 2), Clyde Drexler (2 of 2), Tracy Murray (2 of 2)
League FGA: 81.49
breaks: 57
players:
  - name: Hakeem Olajuwon
    position: C
    games: 72
    starts: 72
    minutes: 39.6
    leeway: 4
    Shooter: 4
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 12 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-8 | F(1) 9-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 16 | Def 14
    shots: 20.1
    threes: 0
  - name: Robert Horry
    position: PF
    games: 64
    starts: 61
    minutes: 32.4
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2, 4 | O 10 | R 8-9
    Penetration: X 3, 5 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 4 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-7 | F(1) 8-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 13 | Def 13
    shots: 10.1
    threes: 42
  - name: Vernon Maxwell
    position: SG
    games: 64
    starts: 54
    minutes: 31.8
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-3 | O 4 | R 8-9
    Penetration: X 2, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | O 10 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 5 | Def 7
    shots: 13.5
    threes: 57
  - name: Kenny Smith
    position: PG
    games: 81
    starts: 81
    minutes: 25.1
    leeway: -3
    Shooter: 1
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 2, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-6, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 10 | Def 6
    shots: 7.8
    threes: 55
  - name: Mario Elie
    position: SF
    games: 81
    starts: 13
    minutes: 23.4
    leeway: -3
    Shooter: 0
    Spots: 1*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 2, 4-5 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 13 | Def 8
    shots: 11.5
    threes: 39
  - name: Sam Cassell
    position: PG
    games: 82
    starts: 1
    minutes: 23
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 4 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | O 10 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 14 | Def 10
    shots: 9.9
    threes: 29
  - name: Pete Chilcutt
    position: PF
    games: 68
    starts: 17
    minutes: 19.8
    leeway: 0
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 7
    Outside: X 2, 5 | O 4 | R 8-9
    Penetration: X 3, 5 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 8.3
    threes: 26
  - name: Carl Herrera
    position: PF
    games: 61
    starts: 26
    minutes: 21.8
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 10 | R 7, 9
    Penetration: X 3-5 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 9.2
    threes: 0
  - name: Clyde Drexler
    position: SG
    games: 35
    starts: 34
    minutes: 37.1
    leeway: 4
    Shooter: 2
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3-5 | O 10 | R 8-9 | F(2) 2
    Penetration: X 5, 10 | O 12 | R 8-9 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 14.1
    threes: 28
  - name: Otis Thorpe
    position: PF
    games: 36
    starts: 35
    minutes: 33
    leeway: 3
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 3-4, 6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 7 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 17 | Def 14 | Crash 2
    shots: 10.2
    threes: 1
  - name: Chucky Brown
    position: SF
    games: 41
    starts: 14
    minutes: 19.9
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 1
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 9 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1-2 | F(1) 3-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 17 | Def 17 | Crash 2
    shots: 7.6
    threes: 2
  - name: Tim Breaux
    position: SF
    games: 42
    starts: 2
    minutes: 8.1
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 6
    Outside: X none | O 4 | R 8-9 | F(2) 2
    Penetration: X 12 | O 4 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 4 | R 8-9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 20 | Def 5
    shots: 11
    threes: 20
  - name: Tracy Murray
    position: SF
    games: 25
    starts: 0
    minutes: 8.1
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 13
    Outside: X none | O 4 | R 8-9
    Penetration: X none | O 2, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X none | O 2, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 1
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 9 | Def 12
    shots: 15.5
    threes: 59
  - name: Scott Brooks
    position: PG
    games: 28
    starts: 0
    minutes: 6.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 2, 4, 6 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-8 | F(1) 9-15 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 2 | Def 4
    shots: 13.8
    threes: 23
  - name: Žan Tabak
    position: C
    games: 37
    starts: 0
    minutes: 4.9
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10 | R 8-9
    Penetration: X 2, 5, 12 | O 4 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 22-26 | T 27-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 22-26 | T 27-30
    Assist: 1
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 18 | Def 13 | Crash 3
    shots: 9.3
    threes: 1
  - name: Charles Jones
    position: PF
    games: 3
    starts: 0
    minutes: 12
    leeway: -2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 3 | O 4 | R 7, 9
    Penetration: X 10 | O 3 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 1
    Help fouls: 8
    Defense: Steal none | F(1) 1-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 14 | Def 20
    shots: 0.8
    threes: 0
  - name: Adrian Caldwell
    position: PF
    games: 7
    starts: 0
    minutes: 4.3
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 3-4 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 10, 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 0
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 13 | Def 20
    shots: 4.2
    threes: 0
