format: 1
for: strat
id: MIA23
name: 2022-23 Miami Heat
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.3
home edge: 2.8
swing bonus: -1
stays: Dru Smith (1 of 2), Kevin Love (2 of 2), Dewayne Dedmon (1 of 2), Jamaree Bouyea (1 of 2)
League FGA: 88.3
breaks: 20
players:
  - name: Bam Adebayo
    position: C
    games: 75
    starts: 75
    minutes: 34.6
    leeway: 4
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 12 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-7 | F(1) 8-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 15 | Def 16
    shots: 16.2
    threes: 0
  - name: Tyler Herro
    position: SG
    games: 67
    starts: 67
    minutes: 34.9
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 3
    Help fouls: 0
    Defense: Steal 1-2 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 5 | Def 15
    shots: 16.7
    threes: 47
  - name: Max Strus
    position: SF
    games: 80
    starts: 33
    minutes: 28.4
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 8 | Def 9
    shots: 10.9
    threes: 73
  - name: Jimmy Butler
    position: PF
    games: 64
    starts: 64
    minutes: 33.4
    leeway: 1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 3-5 | O 10 | R 7-8 | F(2) 2
    Penetration: X 6 | O 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Inside: X 6 | O 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 15 | Def 11
    shots: 16.1
    threes: 10
  - name: Caleb Martin
    position: SF
    games: 71
    starts: 49
    minutes: 29.3
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 12 | Def 13
    shots: 10.4
    threes: 42
  - name: Gabe Vincent
    position: PG
    games: 68
    starts: 34
    minutes: 25.9
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 9 | Def 10
    shots: 11.9
    threes: 63
  - name: Kyle Lowry
    position: PG
    games: 55
    starts: 44
    minutes: 31.2
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    Penetration: X 2, 6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 17 | Def 15
    shots: 10.6
    threes: 59
  - name: Victor Oladipo
    position: SG
    games: 42
    starts: 2
    minutes: 26.3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2, 4 | O 10 | R 7-8
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 5
    Turnovers: 5
    Help fouls: 5
    Defense: Steal 1-9 | F(1) 10-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 8
    Rebound: Off 8 | Def 12
    shots: 15.3
    threes: 53
  - name: Haywood Highsmith
    position: PF
    games: 54
    starts: 11
    minutes: 17.9
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7-8
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 13 | Def 12
    shots: 7.3
    threes: 51
  - name: Duncan Robinson
    position: SF
    games: 42
    starts: 1
    minutes: 16.5
    leeway: 1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 16
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 7
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 6 | Def 11
    shots: 12.3
    threes: 85
  - name: Orlando Robinson
    position: C
    games: 31
    starts: 1
    minutes: 13.7
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9-10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8, 11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 4 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 20 | Def 16
    shots: 6.4
    threes: 5
  - name: Kevin Love
    position: PF
    games: 21
    starts: 17
    minutes: 20
    leeway: 1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 16
    Outside: X 3-5 | O 10 | R 7-8 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 19
    shots: 11.2
    threes: 68
  - name: Dewayne Dedmon
    position: C
    games: 30
    starts: 0
    minutes: 11.7
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 16 | Def 18
    shots: 12.9
    threes: 28
  - name: Jamal Cain
    position: PF
    games: 18
    starts: 0
    minutes: 13.3
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-11 | F(1) 12-15 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 16 | Def 14
    shots: 9.5
    threes: 26
  - name: Cody Zeller
    position: C
    games: 15
    starts: 2
    minutes: 14.5
    leeway: -2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 3-6, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 6, 9, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-10, 12 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 19 | Def 15 | Crash 1
    shots: 10.6
    threes: 2
  - name: Nikola Jović
    position: PF
    games: 15
    starts: 8
    minutes: 13.6
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 4
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 12 | Def 12
    shots: 12.6
    threes: 47
  - name: Omer Yurtseven
    position: C
    games: 9
    starts: 0
    minutes: 9.2
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 18
    shots: 19.3
    threes: 22
  - name: Udonis Haslem
    position: C
    games: 7
    starts: 1
    minutes: 10.1
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 8
    Outside: X 3 | O 4 | R 7-8
    Penetration: X 2, 4 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 19 | Def 9
    shots: 14.4
    threes: 26
  - name: Dru Smith
    position: SG
    games: 5
    starts: 1
    minutes: 13.4
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2, 5 | O 4 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 7 | Def 16
    shots: 1.6
    threes: 38
  - name: Jamaree Bouyea
    position: PG
    games: 4
    starts: 0
    minutes: 16.3
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-4, 11 | O 10 | R 7-8
    Penetration: X 2, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 6
    Help fouls: 4
    Defense: Steal 1-9 | F(1) 10-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 14
    Rebound: Off 6 | Def 9
    shots: 7.2
    threes: 35
