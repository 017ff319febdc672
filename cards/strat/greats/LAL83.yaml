format: 1
for: strat
id: LAL83
name: 1982-83 Los Angeles Lakers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 5.5
home edge: 4.4
swing bonus: 2
stays: Dwight Jones (2 of 2), Joe Cooper (1 of 3), Steve Mix (2 of 2), Billy Ray Bates (2 of 2)
League FGA: 89.66
breaks: 67
players:
  - name: Magic Johnson
    position: SG
    games: 79
    starts: 79
    minutes: 36.8
    leeway: 3
    Shooter: 2
    Spots: 1*
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12
    Penetration: X 2, 4-5, 9 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 12 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 26-27 | T 28-30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 26-27 | T 28-30
    Assist: 7
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 17 | Def 14 | Crash 2
    shots: 10.8
    threes: 2
  - name: Norm Nixon
    position: PG
    games: 79
    starts: 79
    minutes: 34.3
    leeway: 1
    Shooter: 3
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12
    Penetration: X 3-5, 7 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-28 | T 29-30
    Assist: 5
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 16 | Def 6
    shots: 13.2
    threes: 1
  - name: Kareem Abdul-Jabbar
    position: C
    games: 79
    starts: 79
    minutes: 32.3
    leeway: 2
    Shooter: 3
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 10 | O 11-12
    Penetration: X 3-6, 8 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 2
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 17 | Def 12
    shots: 17.2
    threes: 0
  - name: Jamaal Wilkes
    position: SF
    games: 80
    starts: 80
    minutes: 31.9
    leeway: 2
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12
    Penetration: X 3, 5-6, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 12 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 2
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 9 | Crash 2
    shots: 17.8
    threes: 0
  - name: Michael Cooper
    position: SG
    games: 82
    starts: 3
    minutes: 26.2
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 2
    Outside: X 2-5, 9 | O 10
    Penetration: X 3-6, 10 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2, 4 | O 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-7 | F(1) 8-16 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 18 | Def 9
    shots: 4.6
    threes: 5
  - name: James Worthy
    position: SF
    games: 77
    starts: 1
    minutes: 25.6
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 7 | O 10
    Penetration: X 3, 5-6, 8 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9-10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 4 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 2
    Turnovers: 6
    Help fouls: 4
    Defense: Steal 1-7 | F(1) 8-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 18 | Def 12 | Crash 2
    shots: 16.1
    threes: 0
  - name: Kurt Rambis
    position: PF
    games: 78
    starts: 77
    minutes: 23.2
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-5, 7 | O 10
    Penetration: X 2, 5-7 | O 12 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8, 10 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 12 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-10 | F(1) 11-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 7
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 6.2
    threes: 0
  - name: Bob McAdoo
    position: C
    games: 47
    starts: 1
    minutes: 21.7
    leeway: 1
    Shooter: 4
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12
    Penetration: X 3-6 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-7 | F(1) 8-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 13
    shots: 21.6
    threes: 0
  - name: Dwight Jones
    position: PF
    games: 32
    starts: 0
    minutes: 15.3
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 10
    Penetration: X 3-4, 6 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 19 | Def 14
    shots: 8.2
    threes: 0
  - name: Clay Johnson
    position: SG
    games: 48
    starts: 0
    minutes: 9.3
    leeway: -2
    Shooter: 2
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3, 5 | O 4 | F(2) 2
    Penetration: X 2, 7 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 19 | Def 7 | Crash 2
    shots: 9.8
    threes: 2
  - name: Mike McGee
    position: SF
    games: 39
    starts: 7
    minutes: 9.8
    leeway: -2
    Shooter: 3
    Spots: 3*
    3-Pt rating: 2
    Outside: X 2-4, 10 | O 11-12
    Penetration: X 3, 5-6 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 12 | O 4 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1-4 | F(1) 5-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 19 | Def 7 | Crash 3
    shots: 12
    threes: 4
  - name: Mark Landsberger
    position: PF
    games: 39
    starts: 4
    minutes: 9.1
    leeway: -2
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10
    Penetration: X 3-4, 10 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-2 | F(1) 3-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 19 | Def 16 | Crash 3
    shots: 8.6
    threes: 0
  - name: Eddie Jordan
    position: PG
    games: 35
    starts: 0
    minutes: 9.5
    leeway: -2
    Shooter: 2
    Spots: 4*
    3-Pt rating: 4
    Outside: X 2 | O 4
    Penetration: X 3-4 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-13
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 24-27 | T 28-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 24-27 | T 28-30
    Assist: 6
    Turnovers: 7
    Help fouls: 8
    Defense: Steal 1-13 | F(1) 14-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 14 | Def 6
    shots: 11
    threes: 9
  - name: Billy Ray Bates
    position: SG
    games: 4
    starts: 0
    minutes: 6.8
    leeway: -1
    Shooter: 3
    Spots: 4*
    3-Pt rating: 1
    Outside: X 3 | O 4
    Penetration: X 2, 10 | O 12 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-11 | F(1) 12-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 12 | Def 0
    shots: 12.4
    threes: 0
  - name: Steve Mix
    position: SF
    games: 1
    starts: 0
    minutes: 17
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2, 5 | O 4
    Penetration: X 3, 6 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 5
    Turnovers: 0
    Help fouls: 2
    Defense: Steal none | F(1) 1-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 20 | Def 0 | Crash 1
    shots: 20.2
    threes: 0
  - name: Joe Cooper
    position: C
    games: 2
    starts: 0
    minutes: 5.5
    leeway: -1
    Shooter: 2
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12
    Penetration: X 3, 5-6 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 21-26 | T 27-30
    FB passing: Dazzler 1-4 | FB shot 5-20 | Stolen 21-26 | T 27-30
    Assist: 0
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 19 | Def 0 | Crash 5
    shots: 6.5
    threes: 0
