format: 1
for: strat
options:
  - no-threes
id: POR77
name: 1976-77 Portland Trail Blazers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 5.6
home edge: 6.5
swing bonus: 0
stays: Clyde Mayes (3 of 3)
League FGA: 92.03
breaks: 92
players:
  - name: Maurice Lucas
    position: PF
    games: 79
    starts: 0
    minutes: 36.2
    leeway: 5
    Shooter: 4
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-4 | O 10
    Penetration: X 2, 5, 10 | O 12 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 22-26 | T 27-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 22-26 | T 27-30
    Assist: 3
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 19 | Def 17 | Crash 1
    shots: 18.4
    threes: 0
  - name: Bill Walton
    position: C
    games: 65
    starts: 0
    minutes: 34.8
    leeway: 3
    Shooter: 4
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10
    Penetration: X 3, 5-6, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 21-25 | T 26-30
    FB passing: Dazzler 1-5 | FB shot 6-20 | Stolen 21-25 | T 26-30
    Assist: 4
    Turnovers: 12
    Help fouls: 0
    Defense: Steal 1-2 | F(1) 3-5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 20 | Def 18 | Crash 1
    shots: 16.2
    threes: 0
  - name: Bob Gross
    position: SF
    games: 82
    starts: 0
    minutes: 27.2
    leeway: -3
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-4, 7 | O 10
    Penetration: X 2, 4-5, 9 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 18 | Def 12 | Crash 2
    shots: 11.6
    threes: 0
  - name: Lionel Hollins
    position: PG
    games: 76
    starts: 0
    minutes: 29.3
    leeway: 3
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12
    Penetration: X 2, 4, 8 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-27 | T 28-30
    Assist: 4
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 14 | Def 10
    shots: 18.9
    threes: 0
  - name: Dave Twardzik
    position: PG
    games: 74
    starts: 0
    minutes: 26.2
    leeway: -3
    Shooter: 3
    Spots: 1*
    3-Pt rating: 1
    Outside: X 4-6, 8 | O 10 | F(2) 2-3
    Penetration: X 7-8 | O 12 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 6, 9-10 | O 12 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 8, 10-11 | O 12 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-7 | F(1) 8-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 16 | Def 6
    shots: 2
    threes: 0
  - name: Larry Steele
    position: SG
    games: 81
    starts: 0
    minutes: 20.7
    leeway: -2
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10
    Penetration: X 2, 4-5, 8 | O 12 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 12 | O 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 3
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 17 | Def 7
    shots: 16.2
    threes: 0
  - name: Herm Gilliam
    position: SG
    games: 80
    starts: 0
    minutes: 20.8
    leeway: -1
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12
    Penetration: X 3-5, 10 | O 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 15 | Def 9
    shots: 16.7
    threes: 0
  - name: Johnny Davis
    position: SG
    games: 79
    starts: 0
    minutes: 18.4
    leeway: -2
    Shooter: 4
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3, 6 | O 4 | F(2) 2
    Penetration: X 2, 7 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 19 | Def 4
    shots: 14.1
    threes: 0
  - name: Robin Jones
    position: C
    games: 63
    starts: 0
    minutes: 16.9
    leeway: -2
    Shooter: 4
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12
    Penetration: X 3-5, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 17 | Def 13 | Crash 2
    shots: 9.9
    threes: 0
  - name: Lloyd Neal
    position: PF
    games: 58
    starts: 0
    minutes: 16.5
    leeway: -2
    Shooter: 4
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4
    Penetration: X 3, 5, 10 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 2
    Turnovers: 4
    Help fouls: 5
    Defense: Steal none | F(1) 1-17 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 19 | Def 15 | Crash 1
    shots: 14.2
    threes: 0
  - name: Corky Calhoun
    position: SF
    games: 70
    starts: 0
    minutes: 10.6
    leeway: -2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 1
    Outside: X 3, 5 | O 4 | F(2) 2
    Penetration: X 2, 7 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 9-10 | O 12 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 2 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 14
    shots: 7.3
    threes: 0
  - name: Wally Walker
    position: SF
    games: 66
    starts: 0
    minutes: 9.5
    leeway: -2
    Shooter: 4
    Spots: 3*
    3-Pt rating: 1
    Outside: X 3-4, 6 | O 10 | F(2) 2
    Penetration: X 4, 7 | O 12 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 6, 12 | O 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 2 | O 4
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 2
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1 | F(1) 2-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 19 | Def 12 | Crash 1
    shots: 21.5
    threes: 0
  - name: Clyde Mayes
    position: PF
    games: 5
    starts: 0
    minutes: 4.8
    leeway: -1
    Shooter: 4
    Spots: 3* I
    3-Pt rating: 1
    Outside: X none | O 4
    Penetration: X 4 | O 3 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 10 | O 11 | X+F(1) 2
    Three: X 2 | O 4
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 0
    Turnovers: 5
    Help fouls: 8
    Defense: Steal none | F(1) 1-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 19
    Rebound: Off 18 | Def 1 | Crash 6
    shots: 4.4
    threes: 0
