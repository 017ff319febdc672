format: 1
for: strat
id: LAL01
name: 2000-01 Los Angeles Lakers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 3.4
home edge: 3.5
swing bonus: 0
League FGA: 80.6
breaks: 61
players:
  - name: Shaquille O'Neal
    position: C
    games: 74
    starts: 74
    minutes: 39.5
    leeway: 3
    Shooter: 4
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-6 | O 11-12 | R 9-10 | F(2) 2
    Penetration: X 5, 7 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 12 | R 9-10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7-9 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-10
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 20 | Def 15 | Crash 1
    shots: 19.4
    threes: 0
  - name: Kobe Bryant
    position: SG
    games: 68
    starts: 68
    minutes: 40.9
    leeway: 5
    Shooter: 4
    Spots: 2*
    3-Pt rating: 4
    Outside: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 2, 5, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11-12 | O 6 | R 9-10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 11
    shots: 20.8
    threes: 12
  - name: Horace Grant
    position: PF
    games: 77
    starts: 77
    minutes: 31
    leeway: 2
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2, 5 | O 4 | R 9-10
    Penetration: X 3, 5 | O 4 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 7
    Rebound: Off 20 | Def 12 | Crash 1
    shots: 8.3
    threes: 0
  - name: Rick Fox
    position: SF
    games: 82
    starts: 77
    minutes: 27.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4 | O 11-12 | R 9-10
    Penetration: X 3-5 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-5 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 13 | Def 12
    shots: 8.9
    threes: 49
  - name: Brian Shaw
    position: SG
    games: 80
    starts: 28
    minutes: 22.9
    leeway: -2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2, 5 | O 4 | R 9-10
    Penetration: X 3-4, 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2-5 | O 11-12 | R 9-10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 12 | Def 13
    shots: 5.1
    threes: 32
  - name: Robert Horry
    position: PF
    games: 79
    starts: 1
    minutes: 20.1
    leeway: 0
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 10
    Outside: X none | O 4 | R 9-10
    Penetration: X 4 | O 3 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 5 | O 3 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 16 | Def 12
    shots: 8.5
    threes: 38
  - name: Isaiah Rider
    position: SG
    games: 67
    starts: 6
    minutes: 18
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2-3, 5 | O 4 | R 9-10
    Penetration: X 3, 7 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-9 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 14 | Def 9
    shots: 15.1
    threes: 20
  - name: Ron Harper
    position: PG
    games: 47
    starts: 46
    minutes: 24.2
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 3-5, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 9-10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 6.4
    threes: 24
  - name: Mike Penberthy
    position: PG
    games: 53
    starts: 0
    minutes: 16.1
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 14
    Outside: X 2, 4 | O 10 | R 7
    Penetration: X 3, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | X+F(1) 2
    Three: X 2-5, 11-12 | O 6 | R 9-10
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 7 | Def 9
    shots: 8.3
    threes: 60
  - name: Derek Fisher
    position: PG
    games: 20
    starts: 20
    minutes: 35.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-4 | O 11-12 | R 9-10
    Penetration: X 2, 4, 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 9-10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 5 | Def 10
    shots: 5.5
    threes: 32
  - name: Mark Madsen
    position: PF
    games: 70
    starts: 3
    minutes: 9.2
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2, 4 | O 3, 12 | R 9-10
    Penetration: X 3, 5 | O 4 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 4 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 13 | Crash 2
    shots: 2.1
    threes: 1
  - name: Devean George
    position: SF
    games: 59
    starts: 1
    minutes: 10.1
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 8
    Outside: X none | O 4 | R 7 | F(2) 2
    Penetration: X none | O 12 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 4 | R 7 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 5 | O 4 | R 9-10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 0
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 17 | Def 13
    shots: 11.8
    threes: 34
  - name: Tyronn Lue
    position: PG
    games: 38
    starts: 1
    minutes: 12.3
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 7
    Outside: X 2-3, 6 | O 4 | R 9-10
    Penetration: X 3-5 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 9-10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 7 | Def 5
    shots: 9.3
    threes: 27
  - name: Greg Foster
    position: C
    games: 62
    starts: 8
    minutes: 7.3
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 3 | O 4 | R 9-10
    Penetration: X 3-4 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 11 | O 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 9-10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 7
    Defense: Steal 1 | F(1) 2-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 15 | Def 13
    shots: 8.8
    threes: 6
  - name: Stanislav Medvedenko
    position: PF
    games: 7
    starts: 0
    minutes: 5.6
    leeway: -1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 2
    Outside: X 2-3 | O 4 | R 9-10
    Penetration: X 3, 5 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5, 7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 14 | Def 19
    shots: 51.6
    threes: 4
