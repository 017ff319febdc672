format: 1
for: strat
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.1
home edge: 2.8
swing bonus: -1
stays: Mike Muscala (1 of 2), Eugene Omoruyi (1 of 2), Dario Šarić (2 of 2), Darius Bazley (1 of 2)
League FGA: 88.3
breaks: 51
players:
  - name: Shai Gilgeous-Alexander
    position: PG
    games: 68
    starts: 68
    minutes: 35.5
    leeway: 3
    Shooter: 4
    Spots: 1*
    3-Pt rating: 4
    Outside: X 3-5, 11 | O 10 | R 9 | F(2) 2
    Penetration: X 7, 12 | O 10 | R 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 8, 10 | O 12 | R 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7, 9-10 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 15 | Def 12
    shots: 21.8
    threes: 9
  - name: Josh Giddey
    position: PF
    games: 76
    starts: 76
    minutes: 31.1
    leeway: 1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 3-5, 10, 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4 | O 11-12 | R 10
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 8
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 14 | Def 13
    shots: 18
    threes: 20
  - name: Jalen Williams
    position: SG
    games: 75
    starts: 62
    minutes: 30.3
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-6, 11 | O 9 | R 10
    Penetration: X 2, 5-7 | O 12 | R 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-6 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 15 | Def 9
    shots: 13.2
    threes: 25
  - name: Luguentz Dort
    position: SF
    games: 74
    starts: 73
    minutes: 30.7
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 4 | O 10 | R 9 | F(2) 2-3
    Penetration: X 10 | O 12 | R 9 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 9 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 11 | O 12 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 14 | Def 8
    shots: 13.7
    threes: 44
  - name: Isaiah Joe
    position: SG
    games: 73
    starts: 10
    minutes: 19.1
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 16
    Outside: X 4, 11 | O 5 | R 10 | F(2) 2-3
    Penetration: X 9 | O 12 | R 10 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 10 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 9 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-6, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 7 | Def 8
    shots: 13.8
    threes: 80
  - name: Aaron Wiggins
    position: SG
    games: 70
    starts: 14
    minutes: 18.5
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-6, 11 | O 9 | R 10
    Penetration: X 2, 5-7 | O 12 | R 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-5, 7 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 16 | Def 8
    shots: 10.3
    threes: 32
  - name: Kenrich Williams
    position: PF
    games: 53
    starts: 10
    minutes: 22.8
    leeway: -3
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 9
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 3-6, 12 | R 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | R 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 10, 12 | O 11 | R 9
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 11
    shots: 9.7
    threes: 35
  - name: Tre Mann
    position: PG
    games: 67
    starts: 5
    minutes: 17.7
    leeway: 0
    Shooter: 2
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-5 | O 11-12 | R 10
    Penetration: X 3, 5-6 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 11 | Def 11
    shots: 14.2
    threes: 51
  - name: Jaylin Williams
    position: C
    games: 49
    starts: 36
    minutes: 18.7
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2-3, 5 | O 4 | R 9
    Penetration: X 3, 5, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3, 6 | O 4 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 12 | Def 15
    shots: 10.7
    threes: 44
  - name: Jeremiah Robinson-Earl
    position: PF
    games: 43
    starts: 20
    minutes: 18.9
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-5, 11-12 | O 9 | R 10
    Penetration: X 3-6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 7 | O 10 | R 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 18 | Def 11
    shots: 10.6
    threes: 43
  - name: Aleksej Pokusevski
    position: PF
    games: 34
    starts: 25
    minutes: 20.6
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-5 | O 11-12 | R 10
    Penetration: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 6
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 19
    Rebound: Off 13 | Def 12
    shots: 13.8
    threes: 41
  - name: Mike Muscala
    position: C
    games: 43
    starts: 5
    minutes: 14.5
    leeway: 1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 15
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 2, 5, 7 | O 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 11 | Def 12
    shots: 10.6
    threes: 66
  - name: Ousmane Dieng
    position: PF
    games: 39
    starts: 1
    minutes: 14.6
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-5, 7 | O 11-12 | R 10
    Penetration: X 3-6, 9 | O 12 | R 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8 | O 12 | R 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 9
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 10 | Def 11
    shots: 9
    threes: 50
  - name: Darius Bazley
    position: C
    games: 36
    starts: 1
    minutes: 15.4
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 3, 5 | O 4 | R 10 | F(2) 2
    Penetration: X 2, 7 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 9 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 13
    Rebound: Off 13 | Def 11
    shots: 10
    threes: 25
  - name: Lindy Waters III
    position: SG
    games: 41
    starts: 0
    minutes: 13
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 16
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 2, 4-5, 10, 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6 | O 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 11
    Rebound: Off 13 | Def 10
    shots: 10.7
    threes: 100
  - name: Dario Šarić
    position: C
    games: 20
    starts: 0
    minutes: 13.7
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 2-5, 7 | O 11-12 | R 10
    Penetration: X 2, 4-5, 7 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 2
    Turnovers: 9
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 14 | Def 13
    shots: 16.3
    threes: 42
  - name: Eugene Omoruyi
    position: SF
    games: 23
    starts: 2
    minutes: 11.8
    leeway: 1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3-4, 7 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 4, 6, 12 | O 10 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10, 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 17 | Def 10 | Crash 1
    shots: 9.4
    threes: 35
  - name: Olivier Sarr
    position: C
    games: 9
    starts: 1
    minutes: 12.7
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 8 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 5 | O 4 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal none | F(1) 1-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 17 | Def 10 | Crash 2
    shots: 10.6
    threes: 25
  - name: Jared Butler
    position: PG
    games: 6
    starts: 1
    minutes: 12.8
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 9
    Penetration: X 3-5, 10 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-5, 7 | O 11-12 | R 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 4
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-9 | F(1) 10-15 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 0
    Rebound: Off 8 | Def 0
    shots: 19
    threes: 46
